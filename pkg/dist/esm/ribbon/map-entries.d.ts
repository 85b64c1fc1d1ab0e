import type { Key } from '../core/keys.js';
/** Any iterable of `[key, value]` pairs, such as a `Map` or the result of `Object.entries`. */
export type Entries = Iterable<readonly [key: Key, value: number]>;
/** Yields each key, once its value is in `values`. */
export declare function keysOf(entries: Entries, values: number[]): Generator<Key>;
export declare function checkedValue(value: number): number;
