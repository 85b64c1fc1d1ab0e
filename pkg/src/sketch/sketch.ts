import { copyOf } from '../core/combine.js';
import { wrongValue } from '../core/errors.js';
import type { Handle } from '../core/handle.js';
import type { Key, Keys } from '../core/keys.js';
import { addBatches, addOne, noteChange, type SinkBinding } from '../core/sink.js';
import { Structure, type StructureBinding } from '../core/structure.js';

export interface SketchBinding extends StructureBinding, SinkBinding<void> {
  clear(): void;
}

export interface FrequencyBinding extends SketchBinding {
  addTimes(length: number, times: number): void;
}

/** A summary that takes keys, and answers for all of them together. */
export abstract class Sketch extends Structure {
  /** @internal */
  declare readonly handle: Handle<SketchBinding>;

  /** Adds `key`. */
  add(key: Key): void {
    addOne(this.handle, key);
  }

  /** Adds each of `keys`; faster than a loop. After an error, some earlier keys may be in. */
  addMany(keys: Keys): void {
    addBatches(this.handle, keys);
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

/** A sketch of how often each key came. Its `info().count` is the total of all adds. */
export abstract class FrequencySketch extends Sketch {
  /** @internal */
  declare readonly handle: Handle<FrequencyBinding>;

  /** Adds `key` `n` times, in the time of one add. Counts stop at `Number.MAX_SAFE_INTEGER`. */
  override add(key: Key, n = 1): void {
    if (!Number.isInteger(n) || n < 0) {
      throw wrongValue('INVALID_KEY', 'the count given with a key', 'a whole number', n);
    }
    const { handle } = this;
    handle.call((binding) => binding.addTimes(handle.keys.write(key), n));
    noteChange(handle);
  }
}
