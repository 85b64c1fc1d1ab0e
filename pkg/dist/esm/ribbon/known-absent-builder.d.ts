import { Builder } from '../core/builder.js';
import type { Keys } from '../core/keys.js';
import type { FilterOptions } from '../core/options.js';
/** The options of a `StaticFilter`, and of the builder of an `ExactSet`. */
export interface StaticFilterOptions extends FilterOptions {
    /** Keys that must answer "no". A key that is also a member stays a member. */
    knownAbsent?: Keys | undefined;
}
/** Gathers members, and keys that must answer "no". */
export declare class KnownAbsentBuilder<Product> extends Builder<Product> {
    /** Adds keys that must answer "no". A key that is also a member stays a member. */
    addKnownAbsent(keys: Keys): this;
}
