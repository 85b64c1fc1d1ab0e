import { MutableFilter } from '../core/mutable-filter.js';
import { type CapacityOptions } from '../core/options.js';
import { type CounterFilterInfo } from './shape.js';
/**
 * A filter for an endless stream, in fixed memory: 24 bits a key at 1%. **It forgets.** It holds the
 * keys of the latest `capacity` adds, repeats included, and has let a key go after one and a half
 * times as many. It is never full.
 *
 * @example
 * const recent = new StableBloomFilter({ capacity: 10_000 });
 * if (recent.add('event-1')) console.log('not seen lately');
 */
export declare class StableBloomFilter extends MutableFilter {
    static fromBytes: import("../core/binding.js").FromBytes<StableBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<StableBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<StableBloomFilter, []>;
    /** An empty filter that holds the latest `capacity` keys at its rate. */
    constructor(options: CapacityOptions);
    /** Its estimated count, current rate, size and dimensions. */
    info(): CounterFilterInfo;
}
