import { type CapacityOptions } from '../core/options.js';
import { FingerprintFilter } from './fingerprint-filter.js';
/**
 * A filter that deletes, and counts up to four adds of a key in place, in half the space of a counting
 * Bloom filter: 18.7 bits a key at 1%. No add moves another key.
 *
 * @example
 * const open = new DLeftCountingFilter({ capacity: 10_000 });
 * open.addMany(['a.txt', 'a.txt']);
 * open.count('a.txt'); // 2
 */
export declare class DLeftCountingFilter extends FingerprintFilter {
    static fromBytes: import("../core/binding.js").FromBytes<DLeftCountingFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<DLeftCountingFilter, []>;
    static fetch: import("../core/binding.js").Fetch<DLeftCountingFilter, []>;
    /** An empty filter, sized from a capacity and a rate. */
    constructor(options: CapacityOptions);
}
