import type { Filter } from '../core/filter.js';
import { type Bytes } from '../core/keys.js';
/** Jest's jsdom environment hides the global, and importing the package must not fail there. */
declare const Stream: typeof TransformStream;
/** The options of a {@link LineFilterStream}. */
export interface LineFilterOptions {
    /** The true list, such as a `Set`. It is asked only about the keys that pass the filter. */
    exact?: Pick<ReadonlySet<string>, 'has'> | undefined;
    /** Keeps the lines that do not match. It needs `exact` or `lossy`. */
    invert?: boolean | undefined;
    /** Accepts that wanted lines are lost: to false positives with `invert`, or by a filter that forgets. */
    lossy?: boolean | undefined;
}
/**
 * Passes on, byte for byte, the lines of UTF-8 text that a filter may hold. A line's key is its text
 * less the space around it. Blank lines are dropped.
 *
 * @example
 * const hot = response.body.pipeThrough(new LineFilterStream(filter));
 */
export declare class LineFilterStream extends Stream<Bytes, Uint8Array<ArrayBuffer>> {
    /** `filter` stays the caller's, and must not be freed while the stream runs. */
    constructor(filter: Filter, options?: LineFilterOptions);
}
export {};
