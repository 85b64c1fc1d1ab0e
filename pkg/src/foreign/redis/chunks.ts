// The replies to `BF.SCANDUMP`, in the forms in which Redis clients hand them over.

import { checkSize, MaybesetError, wrongValue } from '../../core/errors.js';
import { asBytes, type Bytes } from '../../core/keys.js';
import { MAX_FILE_BYTES } from '../../core/limits.js';

/** @inline */
type Cursor = number | bigint | string;

/**
 * One reply to `BF.SCANDUMP`: the pair that Redis sends, or the object that node-redis makes of it.
 * The last reply, with the cursor 0 and no bytes, may be left out.
 */
export type RedisChunk =
  | readonly [cursor: Cursor, bytes: Bytes | null]
  | {
      /** The cursor that came with it. */
      iterator: Cursor;
      /** Its data. */
      chunk: Bytes | null;
    };

interface Chunk {
  cursor: number;
  bytes: Uint8Array;
}

/** `replies` in one form. Rust checks that they make a whole dump. */
export function readChunks(replies: Iterable<RedisChunk>): Chunk[] {
  if (!replies?.[Symbol.iterator] || typeof replies === 'string' || asBytes(replies)) {
    throw wrongValue('CORRUPT_DATA', 'a dump', 'a list of the replies to BF.SCANDUMP', replies);
  }
  let length = 0;
  return Array.from(replies, (reply) => {
    const chunk = readChunk(reply);
    length += chunk.bytes.length;
    checkSize('the dump', length, MAX_FILE_BYTES);
    return chunk;
  });
}

function readChunk(reply: RedisChunk): Chunk {
  const { iterator, chunk } = Object(reply);
  const [cursor, data]: unknown[] = Array.isArray(reply) ? reply : [iterator, chunk];
  if (!/^\d{1,15}$/.test(String(cursor))) {
    const forms = '[cursor, bytes] or { iterator, chunk }, with a whole number first';
    throw wrongValue('CORRUPT_DATA', 'a chunk', forms, reply);
  }
  if (data && typeof data === 'string') {
    throw new MaybesetError(
      'CORRUPT_DATA',
      'a chunk is a string, and decoding it as text has lost bits; dump again as bytes: with callBuffer in ioredis, or in node-redis with a type mapping of BLOB_STRING to Buffer',
    );
  }
  const bytes = asBytes(data || new Uint8Array());
  if (bytes) return { cursor: Number(cursor), bytes };
  throw wrongValue('CORRUPT_DATA', "a chunk's data", 'a Uint8Array or an ArrayBuffer', data);
}
