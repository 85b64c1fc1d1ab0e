const MAX_BYTES = 100e6;
const TOO_LARGE = 'it is over 100 MB; use maybeset blocklist publish';
const NOT_UTF8 = 'it is not UTF-8 text; save it as UTF-8';

/**
 * The lines of a list, plain or `.gz`.
 * @param {File} file
 */
export async function readList(file) {
  if (file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  const bytes = await (/\.gz$/i.test(file.name) ? gunzip(file) : file.arrayBuffer());
  return decode(bytes).split(/\r\n?|\n/);
}

/** @param {File} file */
async function gunzip(file) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error(TOO_LARGE);
      controller.enqueue(chunk);
    },
  });
  const text = file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
  // A response reports any fault of its stream as a failure to fetch.
  return new Response(text).arrayBuffer().catch(() => {
    throw new Error(size > MAX_BYTES ? TOO_LARGE : 'it is damaged, or is not gzip');
  });
}

/** @param {ArrayBuffer} bytes */
function decode(bytes) {
  // UTF-16 can pass for UTF-8, but has zero bytes.
  if (new Uint8Array(bytes).includes(0)) throw new Error(NOT_UTF8);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
}
