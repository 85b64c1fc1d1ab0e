/** A line that was not applied, though it is not blank or a comment. */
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
/** An exception that is lost makes a list block too much, so it must not be overlooked. */
export declare function exceptionsFirst(skipped: SkippedLine[]): SkippedLine[];
