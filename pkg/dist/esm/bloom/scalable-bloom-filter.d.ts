import type { FilterInfo } from '../core/filter.js';
import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
/** What `info()` tells of a {@link ScalableBloomFilter}. */
export interface ScalableBloomFilterInfo extends FilterInfo {
    /** The number of keys that its stages so far were sized for. */
    capacity: number;
    /** How many Bloom filters it has grown to. */
    stages: number;
}
/**
 * A Bloom filter that grows, and keeps its rate however far it does.
 *
 * @example
 * const seen = new ScalableBloomFilter({ capacity: 100 });
 * for (let id = 0; id < 100_000; id++) seen.add(id);
 */
export declare class ScalableBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<ScalableBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<ScalableBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<ScalableBloomFilter, []>;
    /** An empty filter that starts with room for `capacity` keys. */
    constructor(options: CapacityOptions);
    /** Its estimated count, current rate and size, and how far it has grown. */
    info(): ScalableBloomFilterInfo;
}
