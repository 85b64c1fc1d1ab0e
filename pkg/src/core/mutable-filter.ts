import { gatherAnswers } from './batches.js';
import { copyOf } from './combine.js';
import { Filter, type FilterBinding } from './filter.js';
import type { Handle } from './handle.js';
import type { Key, Keys } from './keys.js';
import { addOne, type SinkBinding } from './sink.js';

export interface MutableBinding extends FilterBinding, SinkBinding<boolean> {
  clear(): void;
}

/** A filter that takes keys after it is made. */
export abstract class MutableFilter extends Filter {
  /** @internal */
  declare readonly handle: Handle<MutableBinding>;

  /** Adds `key`, and says whether it was new. If this throws `FILTER_FULL`, the filter is unchanged. */
  add(key: Key): boolean {
    return addOne(this.handle, key);
  }

  /**
   * Adds each of `keys`, and answers for each in order as `add` would: 1 if it was new, otherwise 0.
   * Faster than a loop. After an error, some earlier keys may have been added.
   */
  addMany(keys: Keys): Uint8Array<ArrayBuffer> {
    const { handle } = this;
    const add = (count: number): void => handle.call((binding) => binding.addBatch(count));
    const answers = gatherAnswers(handle.keys, keys, add);
    handle.weigh();
    return answers;
  }

  /** Removes every key. */
  clear(): void {
    this.handle.binding.clear();
  }

  /** An independent copy. */
  clone(): this {
    return copyOf(this);
  }
}
