import type { FilterInfo } from '../core/filter.js';
import type { Bytes } from '../core/keys.js';
import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
/** What `info()` tells of a {@link BlockedBloomFilter}. */
export interface BlockedBloomFilterInfo extends FilterInfo {
    /** The number of keys that it was sized for; undefined if it was made from a bitset. */
    capacity: number | undefined;
    /** How many blocks of 32 bytes it has. */
    blocks: number;
}
/**
 * The fastest Bloom filter: a query reads one block of 32 bytes, laid out as in Parquet. It merges.
 * 10.7 bits a key at 1%, and rates down to 1e-6. It needs WebAssembly SIMD.
 *
 * @example
 * const seen = new BlockedBloomFilter({ capacity: 10_000_000 });
 * seen.add('ada');
 */
export declare class BlockedBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<BlockedBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<BlockedBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<BlockedBloomFilter, []>;
    /** An empty filter that holds `capacity` keys at its rate. */
    constructor(options: CapacityOptions);
    /**
     * A filter with these blocks and seed 0, such as a Parquet column's. It promises no rate, and is
     * never full. A bitset has no checksum, so only its length is checked.
     */
    static fromBitset(bitset: Bytes): BlockedBloomFilter;
    /** A copy of its blocks, as Parquet stores them. It must have Parquet's seed: 0, the default. */
    toBitset(): Uint8Array<ArrayBuffer>;
    /** Adds the keys of `other`, which has the same shape and seed. An error changes nothing. */
    merge(other: BlockedBloomFilter): this;
    /** Its estimated count, current rate, size and dimensions. */
    info(): BlockedBloomFilterInfo;
}
