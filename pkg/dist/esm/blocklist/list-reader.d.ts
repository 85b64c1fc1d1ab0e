import { type SkippedLine } from './adblock/skip.js';
/** What became of the lines of one list. */
export interface Outcome {
    /** How many entries block, repeats included. */
    taken: number;
    skipped: SkippedLine[];
}
/** An exception that is lost makes a list block too much, so it must not be overlooked. */
export declare function exceptionsFirst(skipped: SkippedLine[]): SkippedLine[];
