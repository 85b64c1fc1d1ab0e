export declare const DEFAULT_RATE = 0.000001;
/** The lines of a list. An element that is itself a batch of lines is a list of its own. */
export type Lines = Iterable<string | (Iterable<string> & object)> & object;
/** A line that gave no entry, though it is not blank or a comment. */
export interface SkippedLine {
    /** Its number in its list, from 1. */
    line: number;
    /** The line as it was given. */
    text: string;
    /** Why it was skipped, for a person to read. */
    reason: string;
}
