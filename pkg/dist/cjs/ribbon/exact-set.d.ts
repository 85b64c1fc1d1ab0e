import { Filter } from '../core/filter.js';
import type { Keys } from '../core/keys.js';
import { KnownAbsentBuilder, type StaticFilterOptions } from './known-absent-builder.js';
/**
 * A set with no wrong answer for any key that it was built from, member or not: 8.2 bits a member
 * with 70 non-members for each. Any other key passes at `falsePositiveRate` or less.
 *
 * @example
 * const revoked = ExactSet.build(revokedSerials, validSerials);
 */
export declare class ExactSet extends Filter {
    static fromBytes: import("../core/binding.js").FromBytes<ExactSet>;
    static fromJSON: import("../core/binding.js").FromJSON<ExactSet, []>;
    static fetch: import("../core/binding.js").Fetch<ExactSet, []>;
    /**
     * Builds a set of `members`. A key in both lists is a member. If no key outside them will be asked
     * for, a `falsePositiveRate` of 0.5 gives the smallest set.
     */
    static build(members: Keys, nonMembers: Keys, options?: StaticFilterOptions): ExactSet;
    /** Starts a set whose keys arrive in pieces. Non-members go in `knownAbsent` or `addKnownAbsent`. */
    static builder(options?: StaticFilterOptions): KnownAbsentBuilder<ExactSet>;
}
