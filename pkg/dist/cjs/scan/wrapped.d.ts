import type { Reading } from './reading.js';
/** The reading of each link in angle brackets that white space splits. */
export declare function wrappedIn(original: string): Generator<[Reading]>;
