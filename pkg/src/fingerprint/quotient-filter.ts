import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import {
  type CapacityOptions,
  capacityArguments,
  optionalWhole,
  wholeOption,
} from '../core/options.js';
import * as wasm from '../generated/fingerprint-quotient.js';
import { FingerprintFilter, type FingerprintFilterInfo } from './fingerprint-filter.js';

/** The options of a {@link QuotientFilter}. */
export interface QuotientFilterOptions extends CapacityOptions {
  /**
   * The most distinct keys that it can grow to hold at its rate. The default is twice `capacity`.
   * Each doubling that it allows costs a bit a key.
   */
  maxCapacity?: number | undefined;
}

/** What `info()` tells of a {@link QuotientFilter}. */
export interface QuotientFilterInfo extends FingerprintFilterInfo {
  /** The most distinct keys that it can grow to hold. */
  maxCapacity: number;
}

/**
 * A filter that deletes, merges, and changes its size without the keys: 10.9 bits a key at 1%. When
 * it is full it doubles, up to `maxCapacity`.
 *
 * @example
 * const sessions = new QuotientFilter({ capacity: 10_000, maxCapacity: 80_000 });
 * sessions.add('ada');
 * sessions.resize(100);
 */
export class QuotientFilter extends FingerprintFilter {
  static fromBytes = bind(this, 'quotient', wasm.engine, wasm.QuotientFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.QuotientFilter>;

  /** An empty filter, sized from a capacity and a rate. */
  constructor(options: QuotientFilterOptions) {
    super(() => {
      const common = capacityArguments(options, 'maxCapacity');
      return wasm.QuotientFilter.create(
        ...common,
        optionalWhole('maxCapacity', options.maxCapacity),
      );
    });
  }

  /**
   * Counts every add of `other` too, and grows if need be. The two may differ in `capacity`, but not
   * in `maxCapacity`, rate or seed. An error changes nothing.
   */
  merge(other: QuotientFilter): this {
    return mergeInto(this, other);
  }

  /**
   * Grows or shrinks it to `capacity`, which is enough for its keys and at most `maxCapacity`. No
   * answer changes, and an error changes nothing.
   */
  resize(capacity: number): this {
    this.handle.change((binding) => binding.resize(wholeOption('capacity', capacity)));
    return this;
  }

  /** Its count, current rate, size and capacities. */
  override info(): QuotientFilterInfo {
    return { ...super.info(), maxCapacity: this.handle.binding.maxCapacity() };
  }
}
