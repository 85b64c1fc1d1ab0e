import { type Bytes } from '../../core/keys.js';
/** @inline */
type Cursor = number | bigint | string;
/**
 * One reply to `BF.SCANDUMP`: the pair that Redis sends, or the object that node-redis makes of it.
 * The last reply, with the cursor 0 and no bytes, may be left out.
 */
export type RedisChunk = readonly [cursor: Cursor, bytes: Bytes | null] | {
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
export declare function readChunks(replies: Iterable<RedisChunk>): Chunk[];
export {};
