import { Filter } from '../core/filter.js';
/** Whether `filter` answers from a key's hash alone. One with its own `hasMany` may need more, such as the time. */
export declare function takesHashes(filter: Filter): boolean;
/** Like `hasMany`, for `hashes` that were made with the seed of `filter`. */
export declare function hasHashes({ handle }: Filter, hashes: Uint8Array): Uint8Array;
