import type { Key } from './keys.js';
import { type MutableBinding, MutableFilter } from './mutable-filter.js';
export interface DeletableBinding extends MutableBinding {
    delete(length: number): boolean;
}
/** A filter from which keys can also be deleted. */
export declare abstract class DeletableFilter extends MutableFilter {
    /**
     * Deletes `key`, and says whether it did; when `has(key)` is false, nothing changes. Delete only keys
     * that were added: deleting a false positive can make the filter answer "no" for another key.
     */
    delete(key: Key): boolean;
}
