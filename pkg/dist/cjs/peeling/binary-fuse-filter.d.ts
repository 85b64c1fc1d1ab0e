import { Builder } from '../core/builder.js';
import { Filter } from '../core/filter.js';
import type { Keys } from '../core/keys.js';
import { type FilterOptions } from '../core/options.js';
/**
 * Like an `XorFilter`, and smaller from about 20,000 keys: 8.2 bits a key for 100,000 at 1%.
 *
 * @example
 * BinaryFuseFilter.build(['bad.example']).has('bad.example'); // true
 */
export declare class BinaryFuseFilter extends Filter {
    static fromBytes: import("../core/binding.js").FromBytes<BinaryFuseFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<BinaryFuseFilter, []>;
    static fetch: import("../core/binding.js").Fetch<BinaryFuseFilter, []>;
    /** Builds a filter of `keys`. Their order and repeats make no difference to its bytes. */
    static build(keys: Keys, options?: FilterOptions): BinaryFuseFilter;
    /** Starts a filter whose keys arrive in pieces. */
    static builder(options?: FilterOptions): Builder<BinaryFuseFilter>;
}
