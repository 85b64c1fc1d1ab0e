// The entries of a map, on their way in.

import { wrongValue } from '../core/errors.js';
import type { Key } from '../core/keys.js';

/** Any iterable of `[key, value]` pairs, such as a `Map` or the result of `Object.entries`. */
export type Entries = Iterable<readonly [key: Key, value: number]>;

/** Yields each key, once its value is in `values`. */
export function* keysOf(entries: Entries, values: number[]): Generator<Key> {
  if (typeof entries === 'string' || ArrayBuffer.isView(entries) || !entries?.[Symbol.iterator]) {
    const expected = 'an iterable of [key, value], such as a Map or Object.entries(object)';
    throw wrongValue('INVALID_KEY', 'a batch of entries', expected, entries);
  }
  for (const entry of entries) {
    if (!Array.isArray(entry)) throw wrongValue('INVALID_KEY', 'an entry', '[key, value]', entry);
    values.push(checkedValue(entry[1]));
    yield entry[0];
  }
}

export function checkedValue(value: number): number {
  if (typeof value === 'number' && value >>> 0 === value) return value;
  throw wrongValue('INVALID_KEY', 'a value', 'a whole number below 2^32', value);
}
