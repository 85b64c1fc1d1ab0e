/** A line that was not applied, though it is not blank or a comment. If a part was, `reason` names it. */
export interface SkippedLine {
    /** Its number in its list, from 1. */
    line: number;
    /** The line as it was given. */
    text: string;
    /** Why it was skipped, for a person to read. */
    reason: string;
    /**
     * What is lost with it: an `exception`, so that the list may block too much; a `rule` that blocks;
     * nothing, as it is `irrelevant` to whether a page loads; or something unknown, as it is `malformed`.
     */
    kind: 'exception' | 'rule' | 'irrelevant' | 'malformed';
}
/** Why a line is not taken. */
export declare class Skip {
    readonly reason: string;
    /** Undefined for a line that does bear on pages: it is a `rule` or an `exception`. */
    readonly lost: SkippedLine['kind'] | undefined;
    constructor(reason: string, lost?: SkippedLine['kind']);
}
/** What a decoder leaves for bytes that it cannot read. No URL would match an entry that has it. */
export declare const NOT_UTF8: RegExp;
export declare const UNREADABLE: Skip;
/** `skip`, for a line of which the entries `kept` were taken all the same. */
export declare function partly(skip: Skip, kept: string[]): Skip;
/** Calls `add`, and returns the reason if the builder refuses the entry. */
export declare function refusalOf(add: () => string | undefined): string | undefined;
