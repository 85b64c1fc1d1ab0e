import { Filter, type FilterBinding } from './filter.js';
import type { Key, Keys } from './keys.js';
import { type SinkBinding } from './sink.js';
export interface MutableBinding extends FilterBinding, SinkBinding<boolean> {
    clear(): void;
}
/** A filter that takes keys after it is made. */
export declare abstract class MutableFilter extends Filter {
    /** Adds `key`, and says whether it was new. If this throws `FILTER_FULL`, the filter is unchanged. */
    add(key: Key): boolean;
    /**
     * Adds each of `keys`, and answers for each in order as `add` would: 1 if it was new, otherwise 0.
     * Faster than a loop. After an error, some earlier keys may have been added.
     */
    addMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** Removes every key. */
    clear(): void;
    /** An independent copy. */
    clone(): this;
}
