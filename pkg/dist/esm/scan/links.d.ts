import type { Budget } from './limits.js';
import type { Reading } from './reading.js';
import { type Start } from './starts.js';
export interface Link extends Pick<Start, 'isUnlikely'> {
    /** The most likely one is first. */
    readings: [Reading, ...Reading[]];
    /** The links inside this one, at any depth. */
    carried: Link[];
    /** Whether it is inside so many redirectors that what it carries was not read. */
    isTooDeep?: boolean;
}
export declare function linksIn(original: string, budget: Budget, depth?: number): Link[];
