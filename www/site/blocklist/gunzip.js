/** A piece unpacks to at most about 1,000 times this, before its size is checked. */
const PIECE_BYTES = 2 ** 14;
/** Browsers read only one gzip member, and their errors do not tell a second one from damage. */
const REFUSED =
  'it is gzip, but cut short, damaged, or several gzip files joined, which browsers cannot read; ' +
  'unpack it and choose the list inside, or fetch it again';

/**
 * The content of a gzip file, or `undefined` if that is over `limit` bytes.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {number} limit
 */
export async function gunzip(packed, limit) {
  const input = new ReadableStream({
    start(controller) {
      for (let at = 0; at < packed.length; at += PIECE_BYTES) {
        controller.enqueue(packed.subarray(at, at + PIECE_BYTES));
      }
      controller.close();
    },
  });
  const reader = input.pipeThrough(new DecompressionStream('gzip')).getReader();
  /** @type {BlobPart[]} */
  const pieces = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new Error(REFUSED, { cause });
    });
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  return undefined;
}
