// Which values are keys, and which bytes they stand for.

import { MaybesetError, typeName, wrongValue } from './errors.js';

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
export const KEY_HASH_BYTES = 8;

export function asBytes(value: unknown): Uint8Array | undefined {
  const type = typeName(value);
  if (type === 'Uint8Array' && (value as Uint8Array).length) return value as Uint8Array;
  try {
    return /^Uint8Array|Buffer$/.test(type) ? new Uint8Array(value as ArrayBuffer) : undefined;
  } catch {
    // The buffer was transferred and is now detached. Refuse it here, before it throws inside Rust.
    return undefined;
  }
}

/** Copies `key` if it is bytes, since a caller may reuse one buffer for every key. */
export function lasting(key: Key): Key {
  const bytes = typeof key === 'object' && asBytes(key);
  return bytes ? new Uint8Array(bytes) : key;
}

export function contentOf(key: unknown): Content {
  if (typeof key === 'string') return key;
  if (Number.isSafeInteger(key) || typeof key === 'bigint') return `${key}`;
  const bytes = asBytes(key);
  if (bytes) return bytes;
  throw wrongValue(
    'INVALID_KEY',
    'a key',
    'a string, attached bytes, a safe integer or a bigint',
    key,
  );
}

/** Throws unless `keys` is iterable. A string or `Uint8Array` is refused too: it is meant as one key. */
export function checkBatch(keys: Keys): void {
  if (!keys?.[Symbol.iterator] || /^(?:String|Uint8Array)$/.test(typeName(keys))) {
    throw wrongValue('INVALID_KEY', 'a batch', 'an iterable of keys, such as [key]', keys);
  }
  try {
    if (ArrayBuffer.isView(keys)) keys[Symbol.iterator]();
  } catch {
    throw new MaybesetError('INVALID_KEY', 'a batch must be attached to its buffer');
  }
}
