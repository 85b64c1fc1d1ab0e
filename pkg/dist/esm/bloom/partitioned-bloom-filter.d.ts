import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
import { type BloomFilterInfo } from './shape.js';
/**
 * A Bloom filter with a slice of its bits for each hash. It merges. 9.6 bits a key at 1%.
 *
 * @example
 * const seen = new PartitionedBloomFilter({ capacity: 10_000 });
 * seen.add('ada');
 */
export declare class PartitionedBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<PartitionedBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<PartitionedBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<PartitionedBloomFilter, []>;
    /** An empty filter that holds `capacity` keys at its rate. */
    constructor(options: CapacityOptions);
    /** Adds the keys of `other`, which has the same shape and seed. An error changes nothing. */
    merge(other: PartitionedBloomFilter): this;
    /** Its estimated count, current rate, size and dimensions. */
    info(): BloomFilterInfo;
}
