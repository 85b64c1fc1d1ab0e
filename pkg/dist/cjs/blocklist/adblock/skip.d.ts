/**
 * What is lost with a skipped line of Adblock syntax. All but the last are well-formed.
 *
 * - `exception`: an exception that cannot be applied, so the list may block more than it says.
 * - `rule`: a blocking rule that cannot be applied, or that is held back.
 * - `irrelevant`: nothing, since the line has no say over whether a page loads.
 * - `malformed`: unknown, since the line cannot be read.
 */
export type SkipClass = 'exception' | 'rule' | 'irrelevant' | 'malformed';
/** Why a line is not taken. */
export declare class Skip {
    readonly reason: string;
    /** Undefined for a line that does bear on pages: it is a `rule` or an `exception`. */
    readonly skipClass: SkipClass | undefined;
    constructor(reason: string, skipClass?: SkipClass);
}
