import type { FilterInfo } from '../core/filter.js';
import type { Key } from '../core/keys.js';
import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
/** What `info()` tells of an {@link InverseBloomFilter}. */
export interface InverseBloomFilterInfo extends FilterInfo {
    /** The number of keys that it was sized for. It holds at most about twice as many. */
    capacity: number;
}
/**
 * The opposite of a Bloom filter: `has` is never wrongly true, but **it forgets**, so `false` may be
 * wrong. On average it has forgotten under 1% of the latest `capacity` keys. It is never full. It
 * stores the keys themselves, in its file too.
 *
 * @example
 * const handled = new InverseBloomFilter({ capacity: 10_000 });
 * if (!handled.add('event-1')) console.log('certainly a repeat');
 */
export declare class InverseBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<InverseBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<InverseBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<InverseBloomFilter, []>;
    /** An empty filter for the latest `capacity` keys. It meets any `falsePositiveRate`. */
    constructor(options: CapacityOptions);
    /** `true` means that `key` was certainly added, and `false` that it was not, or is forgotten. */
    has(key: Key): boolean;
    /** Its exact count, size and capacity. Its rate is 0. */
    info(): InverseBloomFilterInfo;
}
