import { type SkippedLine } from './adblock/skip.js';
/** An exception that is lost makes a list block too much, so it must not be overlooked. */
export declare function exceptionsFirst(skipped: SkippedLine[]): SkippedLine[];
