import { type CapacityOptions } from '../core/options.js';
import { FingerprintFilter, type FingerprintFilterInfo } from './fingerprint-filter.js';
/** The options of a {@link CuckooFilter}. */
export interface CuckooFilterOptions extends CapacityOptions {
    /**
     * How many cells a bucket has, from 1 to 8. The default is 4. Larger buckets fill further, but need
     * longer fingerprints for the same rate.
     */
    bucketSize?: number | undefined;
}
/** What `info()` tells of a {@link CuckooFilter}. */
export interface CuckooFilterInfo extends FingerprintFilterInfo {
    /** How many cells a bucket has. */
    bucketSize: number;
}
/**
 * A filter that deletes, in about the space of a Bloom filter: 10.8 bits a key at 1%.
 *
 * @example
 * const online = new CuckooFilter({ capacity: 10_000 });
 * online.add('ada');
 * online.delete('ada');
 */
export declare class CuckooFilter extends FingerprintFilter {
    static fromBytes: import("../core/binding.js").FromBytes<CuckooFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<CuckooFilter, []>;
    static fetch: import("../core/binding.js").Fetch<CuckooFilter, []>;
    /** An empty filter, sized from a capacity and a rate. */
    constructor(options: CuckooFilterOptions);
    /** Its count, current rate, size, capacity and bucket size. */
    info(): CuckooFilterInfo;
}
