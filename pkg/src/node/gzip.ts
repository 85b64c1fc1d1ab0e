import { constants, crc32, createGunzip, deflateRawSync } from 'node:zlib';

/** Deflate, with no name, no date and no operating system, so that the bytes are reproducible. */
const HEADER = Buffer.from('1f8b08000000000000ff', 'hex');

export function isGzip(path: string): boolean {
  return /\.gz$/i.test(path);
}

/**
 * Packs `pieces` as one gzip member, since browsers refuse several. Node's gzip stream is
 * asynchronous, and the data might change meanwhile. So each piece is deflated on its own.
 */
export function* gzip(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  let [checksum, length] = [0, 0];
  yield HEADER;
  for (const piece of pieces) {
    checksum = crc32(piece, checksum);
    length += piece.length;
    // A sync flush ends on a whole byte without ending the stream, so the next piece can follow.
    yield deflateRawSync(piece, { finishFlush: constants.Z_SYNC_FLUSH });
  }
  yield deflateRawSync('');
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum);
  trailer.writeUInt32LE(length, 4);
  yield trailer;
}

/**
 * Unpacks every member of a gzip file. Node does so too, but stops without a word at zero bytes between
 * two, as tapes and some log writers leave.
 */
export async function* gunzip(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const chunks = packed[Symbol.asyncIterator]();
  let chunk: Buffer | undefined = (await chunks.next()).value;
  try {
    do {
      const members = createGunzip();
      const feeding = feed(members).catch((error) => members.destroy(error));
      yield* members;
      await feeding;
      await skipZeros();
    } while (chunk);
  } finally {
    await chunks.return?.();
  }

  /** Ends with `chunk` at the first byte that `members` did not take. */
  async function feed(members: ReturnType<typeof createGunzip>): Promise<void> {
    for (let given = 0; chunk; chunk = (await chunks.next()).value) {
      given += chunk.length;
      await new Promise((resolve) => members.write(chunk, resolve));
      const left = given - members.bytesWritten;
      if (left > 0) {
        chunk = chunk.subarray(-left);
        return;
      }
    }
    members.end();
  }

  async function skipZeros(): Promise<void> {
    for (; chunk; chunk = (await chunks.next()).value) {
      const start = chunk.findIndex(Boolean);
      if (start < 0) continue;
      chunk = chunk.subarray(start);
      return;
    }
  }
}
