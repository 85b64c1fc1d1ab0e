import { checkSize, MaybesetError } from './errors.js';
import { MAX_FILE_BYTES } from './limits.js';
import { decode } from './text.js';

/** The platform's `fetch`, or a stand-in for it. @inline */
export type Fetcher = (url: string, init?: RequestInit) => Promise<Response>;

type BodyReader = ReadableStreamDefaultReader<Uint8Array>;

/** How much of an error response's body is quoted in the message, and the timeout for reading it. */
const EXCERPT_LENGTH = 200;
const EXCERPT_MILLISECONDS = 500;
/** Shorter query values are not redacted: they are too short for secrets, and may match by chance. */
const MIN_SECRET_LENGTH = 6;

/** Gives the next piece of a body, or `undefined` at its end. */
export type Pieces = () => Promise<Uint8Array | undefined>;

/** Takes the pieces of a download, and returns `true` if it wants no more. */
interface Receiver {
  append(piece: Uint8Array): boolean | undefined;
}

/** Fetches a whole file, giving up as soon as it is known to be over `limit`. */
export async function download(
  url: string | URL,
  init?: RequestInit,
  limit?: number,
  request?: Fetcher,
): Promise<Uint8Array> {
  const pieces: [piece: Uint8Array, offset: number][] = [];
  let length = 0;
  const append = (piece: Uint8Array): undefined => {
    pieces.push([piece, length]);
    length += piece.length;
  };
  await receive({ append }, url, init, limit, request);
  // A `Blob` could join them, but jsdom's `Blob` cannot be read back.
  const bytes = new Uint8Array(length);
  for (const placed of pieces) bytes.set(...placed);
  return bytes;
}

/** Like `download`, but passes each piece to `receiver` as it arrives. */
export async function receive(
  receiver: Receiver,
  url: string | URL,
  init?: RequestInit,
  limit: number = MAX_FILE_BYTES,
  request?: Fetcher,
  unpack?: (body: Pieces, urls: string) => Promise<Pieces>,
): Promise<void> {
  let body: BodyReader | undefined;
  let status: number | undefined;
  let excerpt = '';
  try {
    const response = await (request ?? fetch)(url as string, init);
    body = response.body?.getReader?.();
    if (!response.ok) {
      status = response.status;
      const isText = /text|json|xml/.test(`${response.headers?.get('content-type')}`);
      if (isText && body) excerpt = await excerptOf(body, url);
      throw new Error(`HTTP status ${status}`);
    }
    checkSize('the download', Number(response.headers.get('content-length')), limit);
    // A mock of `fetch` may give a response with no body stream.
    if (!body) return void receiver.append(new Uint8Array(await response.arrayBuffer()));
    let next: Pieces = async () => (await body?.read())?.value;
    // After a redirect, either the requested URL or the final URL may end in `.gz`.
    if (unpack) next = await unpack(next, `${url}#${response.url}#`);
    for (let received = 0; ; ) {
      const piece = await next();
      if (!piece) return;
      received += piece.length;
      checkSize('the download', received, limit);
      if (receiver.append(piece)) return;
    }
  } catch (cause) {
    // Next.js leaves a prerendering by an error with a `digest`, which must reach it as it is.
    if (cause instanceof MaybesetError || (cause as { digest?: string })?.digest) throw cause;
    throw fetchFailure(url, cause, status, excerpt);
  } finally {
    body?.cancel?.().catch(() => {});
  }
}

export function fetchFailure(
  url: string | URL,
  cause: unknown,
  status?: number,
  excerpt = '',
): MaybesetError {
  // Messages get logged, and a URL's query and user info may hold secrets.
  const message = `cannot fetch ${url} (${cause})`.replace(/(\/\/)[^\s/]*@|[?#]\S*/g, '$1');
  return new MaybesetError('FETCH_FAILED', `${message} ${excerpt}`.trim(), { cause, status });
}

/** The start of a body, without control characters or values from the query, which may be secret. */
async function excerptOf(body: BodyReader, url: string | URL): Promise<string> {
  // Cancelling makes the pending read resolve with no data.
  const timer = setTimeout(() => body.cancel(), EXCERPT_MILLISECONDS);
  let text = decode((await body.read().catch(() => {}))?.value);
  clearTimeout(timer);
  const [, query = ''] = `${url}`.split(/[?#]/);
  // A server may repeat a value as it was sent, or decoded.
  for (const value of [...query.split(/(?:^|&)[^&=]*=/), ...new URLSearchParams(query).values()]) {
    if (value.length >= MIN_SECRET_LENGTH) text = text.replaceAll(value, '...');
  }
  return text.replace(/\?\w[\w.-]*=\S*|[\s\p{C}]+/gu, ' ').slice(0, EXCERPT_LENGTH);
}
