import { type StructureOptions } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import { type KeyForm, type ListedKey, type ListOptions } from './listed-keys.js';
import { FrequencySketch } from './sketch.js';
/** The options of a {@link TopK}. */
export interface TopKOptions extends StructureOptions {
    /** How many keys to list, from 1 to a million. */
    k: number;
    /**
     * By how much a count may be short, as a share of all adds. It tracks up to 2 / `epsilon` keys.
     * The default is 0.001, or 0.1 / `k` if that is less.
     */
    epsilon?: number | undefined;
}
/** What `info()` tells of a {@link TopK}. */
export interface TopKInfo extends StructureInfo {
    /** How many keys it lists. */
    k: number;
    /** The share of `count` that `maxError` never passes. */
    epsilon: number;
    /** The most by which any count is short, as it now stands. */
    maxError: number;
}
/** One of the keys that {@link TopK.list} returns. */
export interface RankedKey<Form extends KeyForm = 'string'> {
    /** The key, as a string or as bytes. */
    key: ListedKey<Form>;
    /** How often it was added: never too high, and short by at most `info().maxError`. */
    count: number;
}
/**
 * Finds the most frequent keys of a stream.
 *
 * @example
 * const pages = new TopK({ k: 10 });
 * pages.addMany(['/home', '/about', '/home']);
 * pages.list(); // [{ key: '/home', count: 2 }, { key: '/about', count: 1 }]
 */
export declare class TopK extends FrequencySketch {
    static fromBytes: import("../core/binding.js").FromBytes<TopK>;
    static fromJSON: import("../core/binding.js").FromJSON<TopK, []>;
    static fetch: import("../core/binding.js").Fetch<TopK, []>;
    /** An empty sketch. */
    constructor(options: TopKOptions);
    /** Up to `k` keys, the most frequent first, and equal ones in the order of their bytes. */
    list<Form extends KeyForm = 'string'>(options?: ListOptions<Form>): RankedKey<Form>[];
    /** Adds the counts of `other`, which has the same `k`, `epsilon` and seed. */
    merge(other: TopK): this;
    /** Its total, size, settings and current error. */
    info(): TopKInfo;
}
