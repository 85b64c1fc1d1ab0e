import type { Reading } from './reading.js';
/** The readings of each value that names a host. */
export declare function attributesIn(original: string): Generator<[Reading, ...Reading[]]>;
