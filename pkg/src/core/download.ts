import { checkSize, MaybesetError } from './errors.js';
import { MAX_FILE_BYTES } from './limits.js';
import { TextDecoder } from './text.js';

/** How much of the text of a refusal goes into its message. */
const EXCERPT_BYTES = 200;

/** Fetches a whole file, giving up as soon as it is known to be over the limit. */
export async function download(url: string | URL, init?: RequestInit): Promise<Uint8Array> {
  let body: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  let status: number | undefined;
  try {
    const response = await fetch(url, init);
    body = response.body?.getReader?.();
    if (!response.ok) {
      status = response.status;
      const isText = /text|json|xml/.test(`${response.headers?.get('content-type')}`);
      const start = isText ? (await body?.read())?.value?.subarray(0, EXCERPT_BYTES) : undefined;
      // On one line, and without the controls that a terminal would obey.
      const text = `HTTP status ${status} ${new TextDecoder().decode(start)}`;
      throw new Error(text.replace(/[\s\p{C}]+/gu, ' ').trim());
    }
    const declared = Number(response.headers.get('content-length')) || 0;
    const chunks: Uint8Array[] = [];
    for (let received = 0; ; ) {
      checkSize('the download', Math.max(declared, received), MAX_FILE_BYTES);
      // The stand-ins for `fetch` that tests use have no stream.
      if (!body) return new Uint8Array(await response.arrayBuffer());
      const chunk = (await body.read()).value;
      if (!chunk) return joined(chunks, received);
      chunks.push(chunk);
      received += chunk.length;
    }
  } catch (cause) {
    body?.cancel().catch(() => {});
    if (cause instanceof MaybesetError) throw cause;
    // Messages get logged, and a URL's query and user info may hold secrets.
    const message = `cannot fetch ${url} (${cause})`.replace(/(\/\/)[^\s/]*@|[?#]\S*/g, '$1');
    throw new MaybesetError('FETCH_FAILED', message, { cause, status });
  }
}

/** A `Blob` could do this, but that of jsdom cannot be read back. */
function joined(chunks: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes;
}
