import { Builder } from '../core/builder.js';
import { Filter } from '../core/filter.js';
import type { Keys } from '../core/keys.js';
import { type FilterOptions } from '../core/options.js';
/**
 * A static filter whose query reads three cells: 8.6 bits a key at 1%. Its rate is the one asked for,
 * rounded down to a power of two.
 *
 * @example
 * XorFilter.build(['bad.example']).has('bad.example'); // true
 */
export declare class XorFilter extends Filter {
    static fromBytes: import("../core/binding.js").FromBytes<XorFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<XorFilter, []>;
    static fetch: import("../core/binding.js").Fetch<XorFilter, []>;
    /** Builds a filter of `keys`. Their order and repeats make no difference to its bytes. */
    static build(keys: Keys, options?: FilterOptions): XorFilter;
    /** Starts a filter whose keys arrive in pieces. */
    static builder(options?: FilterOptions): Builder<XorFilter>;
}
