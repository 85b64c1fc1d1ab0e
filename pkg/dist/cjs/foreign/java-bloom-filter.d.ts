import { type Bytes, type Key, type Keys } from '../core/keys.js';
import { ForeignFilter, type ForeignFilterInfo, type ForeignFilterOptions } from './foreign-filter.js';
/** What the Java program put into a filter: a `String`, `long`, `int` or `byte[]`. */
export type KeyType = 'string' | 'long' | 'int' | 'bytes';
/** What a file of Guava's or Spark's does not record. */
export interface KeyTypeOptions {
    /** With the wrong one, answers are wrong. `'long'` and `'int'` take integers or decimal text. */
    keyType: KeyType;
}
/** The options of a new filter for Guava or Spark. */
export interface JavaBloomFilterOptions extends ForeignFilterOptions, KeyTypeOptions {
}
/** What `info()` tells of a filter of Guava's or Spark's. */
export interface JavaBloomFilterInfo extends ForeignFilterInfo, KeyTypeOptions {
}
/** The type of a class's `fromBytes`, where that needs a key type. @inline */
export interface TypedFromBytes<T> {
    /** Loads what `writeTo` wrote. There is no checksum, so only the structure is checked. */
    (bytes: Bytes, options: KeyTypeOptions): T;
}
/** The type of a class's `fetch`, where that needs a key type. @inline */
export interface TypedFetch<T> {
    /** Downloads a file and loads it. All options but `keyType` go to the platform's `fetch`. */
    (url: string | URL, options: KeyTypeOptions & RequestInit): Promise<T>;
}
/** A filter of Guava's or Spark's, whose keys are all of one Java type. */
export declare abstract class JavaBloomFilter extends ForeignFilter {
    /** Java's `mightContain`. A key that is not of its `keyType` is `INVALID_KEY`. */
    has(key: Key): boolean;
    /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". */
    hasMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** Java's `put`: adds `key`, and says whether it was new. */
    add(key: Key): boolean;
    /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
    addMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** An independent copy. */
    clone(): this;
    /** Its estimated count and rate, its size, its dimensions and its key type. */
    info(): JavaBloomFilterInfo;
}
export declare function keyTypeOption(options: KeyTypeOptions): KeyType;
