import { type CapacityOptions } from '../core/options.js';
import { FingerprintFilter, type FingerprintFilterInfo } from './fingerprint-filter.js';
/** The options of a {@link QuotientFilter}. */
export interface QuotientFilterOptions extends CapacityOptions {
    /**
     * The most distinct keys that it can grow to hold at its rate. The default is twice `capacity`.
     * Each doubling that it allows costs a bit a key.
     */
    maxCapacity?: number | undefined;
}
/** What `info()` tells of a {@link QuotientFilter}. */
export interface QuotientFilterInfo extends FingerprintFilterInfo {
    /** The most distinct keys that it can grow to hold. */
    maxCapacity: number;
}
/**
 * A filter that deletes, merges, and changes its size without the keys: 10.9 bits a key at 1%. When
 * it is full it doubles, up to `maxCapacity`.
 *
 * @example
 * const sessions = new QuotientFilter({ capacity: 10_000, maxCapacity: 80_000 });
 * sessions.add('ada');
 * sessions.resize(100);
 */
export declare class QuotientFilter extends FingerprintFilter {
    static fromBytes: import("../core/binding.js").FromBytes<QuotientFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<QuotientFilter, []>;
    static fetch: import("../core/binding.js").Fetch<QuotientFilter, []>;
    /** An empty filter, sized from a capacity and a rate. */
    constructor(options: QuotientFilterOptions);
    /**
     * Counts every add of `other` too, and grows if need be. The two may differ in `capacity`, but not
     * in `maxCapacity`, rate or seed. An error changes nothing.
     */
    merge(other: QuotientFilter): this;
    /**
     * Grows or shrinks it to `capacity`, which is enough for its keys and at most `maxCapacity`. No
     * answer changes, and an error changes nothing.
     */
    resize(capacity: number): this;
    /** Its count, current rate, size and capacities. */
    info(): QuotientFilterInfo;
}
