import type { Keys } from '../../core/keys.js';
import type { ImportedFilter } from './imported-filter.js';
import type { Parts } from './json.js';
/** Refuses a counting filter, unless it is empty, and so has no key to miss. */
export declare function checkNeedsNoKnownKeys({ origin, stages }: Parts): void;
export declare function checkHolds(filter: ImportedFilter, knownKeys: Keys): void;
