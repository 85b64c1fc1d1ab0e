import type { Budget } from './limits.js';
import type { Reading } from './reading.js';
import { type Start } from './starts.js';
export interface Link extends Pick<Start, 'isUnlikely'> {
    /** The most likely one is first. */
    readings: [Reading, ...Reading[]];
    /** Each reading of each URL that the link carries. */
    carried: string[];
}
export declare function linksIn(original: string, budget: Budget, depth?: number): Link[];
