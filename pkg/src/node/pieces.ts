// Reading a file in pieces, so that it is never in memory twice.

import { open } from 'node:fs/promises';
import { loadPieces } from '../core/binding.js';
import { checkSize } from '../core/errors.js';
import { declaredLength } from '../core/incoming-file.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { type AnyStructure, classOf, PEEK_BYTES } from '../load.js';
import { gunzip, isGzip } from './gzip.js';

const READ_BYTES = 2 ** 20;

/** A file in pieces, each of which is valid only until the next is asked for. */
export type Pieces = AsyncIterable<Buffer>;

/** The content of a file, unpacked if its name ends in `.gz`. */
export function readPieces(path: string): Pieces {
  return isGzip(path) ? gunzip(readRaw(path)) : readRaw(path);
}

/**
 * Reads a `.mset` file straight into its module, and stops past its declared length. Any other goes to
 * `loadOther`, but is cut soon after `otherBytes`.
 */
export async function loadStream<Other>(
  stream: Pieces,
  loadOther: (file: Uint8Array) => Other,
  otherBytes = 0,
): Promise<AnyStructure | Other> {
  const pieces = withWholeStart(stream);
  try {
    const start: Buffer = (await pieces.next()).value;
    const header = new DataView(start.buffer, start.byteOffset);
    if (start.length < PEEK_BYTES || !declaredLength(header))
      return loadOther(await gather(pieces, start, otherBytes));
    return await loadPieces(classOf(start), [], async (file) => {
      if (file.append(start)) return;
      for await (const piece of pieces) if (file.append(piece)) return;
    });
  } finally {
    await pieces.return(undefined);
  }
}

/** `start`, and then `pieces`, to their end or until there are over `enough` bytes. */
export async function gather(
  pieces: Pieces,
  start: Buffer = Buffer.alloc(0),
  enough = Infinity,
): Promise<Buffer> {
  const copies = [start];
  let { length } = start;
  for await (const piece of pieces) {
    length += piece.length;
    checkSize('the file', length, MAX_FILE_BYTES);
    copies.push(Buffer.from(piece));
    if (length > enough) break;
  }
  return Buffer.concat(copies);
}

/** The same bytes, with a first piece that lasts, and holds the kind of the file if that has one. */
async function* withWholeStart(pieces: Pieces): AsyncGenerator<Buffer> {
  let start: Buffer | undefined = Buffer.alloc(0);
  for await (const piece of pieces) {
    if (!start) {
      yield piece;
      continue;
    }
    start = Buffer.concat([start, piece]);
    if (start.length < PEEK_BYTES) continue;
    yield start;
    start = undefined;
  }
  if (start) yield start;
}

/** Reuses one buffer. Those of a stream would pile up by tens of megabytes before being collected. */
async function* readRaw(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    checkSize('the file', (await file.stat()).size, MAX_FILE_BYTES);
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (;;) {
      const { bytesRead } = await file.read({ buffer });
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
