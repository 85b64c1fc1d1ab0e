/** Bytes, from any realm. Node's `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBuffer;
/**
 * A key is bytes. A string is its UTF-8, and a safe integer or a bigint is its decimal text, so
 * `42`, `42n` and `'42'` are one key.
 */
export type Key = string | number | bigint | Bytes;
/** Any iterable of keys, such as an array, a `Set`, a generator or a `Uint32Array`. */
export type Keys = Iterable<Key> & object;
/** A key as the text or bytes that are hashed. */
export type Content = string | Uint8Array;
/** The length of a key's hash. */
export declare const KEY_HASH_BYTES = 8;
export declare function asBytes(value: unknown): Uint8Array | undefined;
/** Copies `key` if it is bytes, since a caller may reuse one buffer for every key. */
export declare function lasting(key: Key): Key;
export declare function contentOf(key: unknown): Content;
/** Throws unless `keys` is iterable. A string or `Uint8Array` is refused too: it is meant as one key. */
export declare function checkBatch(keys: Keys): void;
