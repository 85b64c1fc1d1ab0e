import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import {
  numberOption,
  type StructureOptions,
  structureArguments,
  wholeOption,
} from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-counts.js';
import { type KeyForm, keyReader, type ListedKey, type ListOptions } from './listed-keys.js';
import { FrequencySketch } from './sketch.js';

/** The options of a {@link TopK}. */
export interface TopKOptions extends StructureOptions {
  /** How many keys to list, from 1 to a million. */
  k: number;
  /**
   * By how much a count may be short, as a share of all adds. It tracks up to 2 / `epsilon` keys.
   * The default is 0.001, or 0.1 / `k` if that is less.
   */
  epsilon?: number | undefined;
}

/** What `info()` tells of a {@link TopK}. */
export interface TopKInfo extends StructureInfo {
  /** How many keys it lists. */
  k: number;
  /** The share of `count` that `maxError` never passes. */
  epsilon: number;
  /** The most by which any count is short, as it now stands. */
  maxError: number;
}

/** One of the keys that {@link TopK.list} returns. */
export interface RankedKey<Form extends KeyForm = 'string'> {
  /** The key, as a string or as bytes. */
  key: ListedKey<Form>;
  /** How often it was added: never too high, and short by at most `info().maxError`. */
  count: number;
}

/**
 * Finds the most frequent keys of a stream.
 *
 * @example
 * const pages = new TopK({ k: 10 });
 * pages.addMany(['/home', '/about', '/home']);
 * pages.list(); // [{ key: '/home', count: 2 }, { key: '/about', count: 1 }]
 */
export class TopK extends FrequencySketch {
  static fromBytes = bind(this, 'top-k', wasm.engine, wasm.TopK);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.TopK>;

  /** An empty sketch. */
  constructor(options: TopKOptions) {
    super(() => {
      const header = structureArguments(options, 'k', 'epsilon');
      const { k, epsilon } = options;
      return wasm.TopK.create(
        wholeOption('k', k),
        epsilon === undefined ? undefined : numberOption('epsilon', epsilon),
        ...header,
      );
    });
  }

  /** Up to `k` keys, the most frequent first, and equal ones in the order of their bytes. */
  list<Form extends KeyForm = 'string'>(options: ListOptions<Form> = {}): RankedKey<Form>[] {
    const read = keyReader(options);
    const pairs = this.handle.call((binding) => binding.list());
    return pairs.map(([key, count]) => ({ key: read(key), count }));
  }

  /** Adds the counts of `other`, which has the same `k`, `epsilon` and seed. */
  merge(other: TopK): this {
    return mergeInto(this, other);
  }

  /** Its total, size, settings and current error. */
  override info(): TopKInfo {
    const { binding } = this.handle;
    const error = { epsilon: binding.epsilon(), maxError: binding.maxError() };
    return { ...super.info(), k: binding.k(), ...error };
  }
}
