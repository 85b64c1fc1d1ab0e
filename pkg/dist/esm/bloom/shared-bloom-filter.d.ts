import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
import { type BloomFilterInfo } from './shape.js';
/**
 * A Bloom filter on a `SharedArrayBuffer`, which several workers add to and query at once, with no
 * lock and no lost key. Workers that add one key at the same moment may each be told that it is new.
 *
 * @example
 * const seen = new SharedBloomFilter({ capacity: 1_000_000 });
 * worker.postMessage(seen.buffer);
 * // In the worker:
 * SharedBloomFilter.fromBuffer(message.data).add('ada');
 */
export declare class SharedBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<SharedBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<SharedBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<SharedBloomFilter, []>;
    /** An empty filter that holds `capacity` keys at its rate. */
    constructor(options: CapacityOptions);
    /** The filter whose `buffer` this is. Nothing is copied: both see each other's keys. */
    static fromBuffer(buffer: SharedArrayBuffer): SharedBloomFilter;
    /** The memory that it lives in, to post to a worker. To save it, use `toBytes()`. */
    get buffer(): SharedArrayBuffer;
    /** Its estimated count, current rate, size and dimensions. */
    info(): BloomFilterInfo;
}
