import type { Key, Keys } from './keys.js';
import { Structure, type StructureBinding, type StructureInfo } from './structure.js';
/** What `info()` tells of every filter. */
export interface FilterInfo extends StructureInfo {
    /** How often the filter, with its current contents, answers "maybe" for a key that it does not hold. */
    falsePositiveRate: number;
}
export interface FilterBinding extends StructureBinding {
    has(length: number): boolean;
    hasBatch(count: number): void;
    hasHashBatch?(count: number): void;
    rate(): number;
}
/** A set that answers "no" or "maybe". */
export declare abstract class Filter extends Structure {
    /** `false` means that `key` is certainly absent, and `true` that it may be present. */
    has(key: Key): boolean;
    /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". Faster than a loop. */
    hasMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** Its kind, count, size, current rate and settings. */
    info(): FilterInfo;
}
