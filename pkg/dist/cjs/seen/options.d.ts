import { type StructureOptions } from '../core/options.js';
/** The option of a `SeenSet` that its file does not hold. */
export interface ClockOptions {
    /** Gives the time in milliseconds. The default is `Date.now`. Called only if there is a `ttl`. */
    now?: (() => number) | undefined;
}
/** How a `SeenSet` is made. Sets merge only with the same rate, capacity, ttl and seed. */
export interface SeenSetOptions extends StructureOptions, ClockOptions {
    /** The rate at `capacity`; with fewer keys it is lower in proportion. The default is 0.001. */
    falsePositiveRate?: number | undefined;
    /** How many keys it must hold at its rate; nothing is set aside for them. The default is 1,000,000. */
    capacity?: number | undefined;
    /** For how many milliseconds a key is remembered after its last add. The default is for ever. */
    ttl?: number | undefined;
}
/** The options of `SeenSet.open`. */
export interface StoredSeenSetOptions extends SeenSetOptions {
    /** Called after the set has taken in changes from another tab. */
    onChange?: (() => void) | undefined;
    /** Gets the errors of reads and writes that nobody awaits. The default is `reportError`. */
    onError?: ((error: unknown) => void) | undefined;
}
export declare const SEEN_OPTIONS: readonly string[];
/** The arguments of the generated constructor. */
export declare function seenArguments(options: SeenSetOptions): [number | undefined, number, number, bigint | undefined, string];
