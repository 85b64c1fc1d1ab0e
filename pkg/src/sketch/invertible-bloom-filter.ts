import { bind, decoding, downloading } from '../core/binding.js';
import { combine } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import type { Key } from '../core/keys.js';
import { type StructureOptions, structureArguments, wholeOption } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-invertible.js';
import { type KeyForm, keyReader, type ListedKey, type ListOptions } from './listed-keys.js';
import { Sketch } from './sketch.js';

/** The options of an {@link InvertibleBloomFilter}. */
export interface InvertibleBloomFilterOptions extends StructureOptions {
  /** How many differences it must decode, 99 times in 100. The sets may be of any size. */
  capacity: number;
  /** The longest key, from 1 to 65,535 bytes. The default is 64, and the file grows with it. */
  maxKeyBytes?: number | undefined;
}

/** What `info()` tells of an {@link InvertibleBloomFilter}. */
export interface InvertibleBloomFilterInfo extends StructureInfo {
  /** How many differences it was sized for. */
  capacity: number;
  /** The longest key that it takes. */
  maxKeyBytes: number;
  /** The number of cells. */
  cells: number;
}

/** What {@link InvertibleBloomFilter.decode} found. Keys are in the order of their bytes. */
export interface Difference<Form extends KeyForm = 'string'> {
  /** Keys that were added and not deleted; after `subtract`, those that only this set has. */
  added: ListedKey<Form>[];
  /** Keys that were deleted and not added; after `subtract`, those that only the other has. */
  removed: ListedKey<Form>[];
  /** Whether those are all. If not, they are still right, and a larger capacity finds the rest. */
  complete: boolean;
}

/**
 * Lists the keys by which two sets differ, from a file that is sized by the difference. Add each key
 * once: adds are counted, so a second one is a difference too.
 *
 * @example
 * const ours = new InvertibleBloomFilter({ capacity: 100 });
 * ours.addMany(ids);
 * const { added, removed } = ours.subtract(InvertibleBloomFilter.fromBytes(theirs)).decode();
 */
export class InvertibleBloomFilter extends Sketch {
  static fromBytes = bind(this, 'invertible-bloom', wasm.engine, wasm.InvertibleBloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.InvertibleBloomFilter>;

  /** An empty table. */
  constructor(options: InvertibleBloomFilterOptions) {
    super(() => {
      const header = structureArguments(options, 'capacity', 'maxKeyBytes');
      const { capacity, maxKeyBytes = 64 } = options;
      return wasm.InvertibleBloomFilter.create(
        wholeOption('capacity', capacity),
        wholeOption('maxKeyBytes', maxKeyBytes),
        ...header,
      );
    });
  }

  /** Undoes an add. A key that was not added is then listed as removed. */
  delete(key: Key): void {
    this.handle.call((binding) => binding.delete(this.handle.keys.write(key)));
  }

  /** Deletes every key of `other`, which has the same options, in place. */
  subtract(other: InvertibleBloomFilter): this {
    combine(this, other, (ours, theirs) => ours.subtract(theirs));
    return this;
  }

  /** Lists the keys that it holds, as far as it can, and leaves it as it is. */
  decode<Form extends KeyForm = 'string'>(options: ListOptions<Form> = {}): Difference<Form> {
    const read = keyReader(options);
    const [added, removed, complete] = this.handle.call((binding) => binding.decode());
    return { added: added.map(read), removed: removed.map(read), complete };
  }

  /** Its size and settings. `count` is adds less deletes, or 0 if there were more deletes. */
  override info(): InvertibleBloomFilterInfo {
    const { binding } = this.handle;
    const settings = { capacity: binding.capacity(), maxKeyBytes: binding.maxKeyBytes() };
    return { ...super.info(), ...settings, cells: binding.cells() };
  }
}
