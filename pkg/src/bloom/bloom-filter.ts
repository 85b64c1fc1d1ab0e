import { bind, decoding, downloading } from '../core/binding.js';
import { combine, mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import type { Key } from '../core/keys.js';
import { MutableFilter } from '../core/mutable-filter.js';
import {
  type CapacityOptions,
  capacityArguments,
  type StructureOptions,
  structureArguments,
  wholeOption,
} from '../core/options.js';
import * as wasm from '../generated/bloom.js';
import { type BloomFilterInfo, bitShape } from './shape.js';

/** A Bloom filter's exact dimensions. Such a filter promises no rate, and is never full. */
export interface BloomShapeOptions extends StructureOptions {
  /** The length of the bit array. */
  bits: number;
  /** How many bits a key sets, from 1 to 64. */
  hashes: number;
}

/** How alike the bits of two Bloom filters are. Two empty filters count as equal. */
export interface BitSimilarity {
  /** The bits set in both, as a share of those set in either: from 0 to 1. */
  jaccard: number;
  /** The bits set in both, as a share of the mean number set in each: from 0 to 1. */
  dice: number;
  /** The number of bits that differ. */
  hamming: number;
}

/**
 * The classic Bloom filter: it takes keys at any time, and merges. 9.6 bits a key at 1%.
 *
 * @example
 * const seen = new BloomFilter({ capacity: 10_000, falsePositiveRate: 0.001 });
 * seen.add('ada');
 */
export class BloomFilter extends MutableFilter {
  static fromBytes = bind(this, 'bloom', wasm.engine, wasm.BloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.BloomFilter>;

  /** An empty filter, sized from a capacity and a rate, or with exact dimensions. */
  constructor(options: CapacityOptions | BloomShapeOptions) {
    super(() => {
      if (isExplicit(options)) {
        const header = structureArguments(options, 'bits', 'hashes');
        const bits = wholeOption('bits', options.bits);
        const hashes = wholeOption('hashes', options.hashes);
        return wasm.BloomFilter.explicit(bits, hashes, ...header);
      }
      return wasm.BloomFilter.create(...capacityArguments(options));
    });
  }

  /** `false` means that `key` is certainly absent, and `true` that it may be present. */
  override has(key: Key): boolean {
    // As in `Filter`, but this call meets one class only, so engines make it directly.
    const { handle } = this;
    return handle.binding.has(handle.keys.write(key));
  }

  /** Adds the keys of `other`, which has the same shape and seed. An error changes nothing. */
  merge(other: BloomFilter): this {
    return mergeInto(this, other);
  }

  /**
   * Keeps the keys that `other`, which has the same shape and seed, holds too. Bits that the two
   * share by chance stay set, so the count becomes an overestimate.
   */
  intersect(other: BloomFilter): this {
    combine(this, other, (ours, theirs) => ours.intersect(theirs));
    return this;
  }

  /** Compares its bits with those of `other`, which has the same shape and seed. */
  similarity(other: BloomFilter): BitSimilarity {
    const [jaccard, dice, hamming] = combine(this, other, (ours, theirs) =>
      ours.similarity(theirs),
    );
    return { jaccard, dice, hamming };
  }

  /** About how many distinct keys it holds, judged by the bits that are set. */
  estimateCount(): number {
    return this.info().count;
  }

  /** Its estimated count, current rate, size and dimensions. */
  override info(): BloomFilterInfo {
    return { ...super.info(), ...bitShape(this.handle.binding) };
  }
}

function isExplicit(options: object): options is BloomShapeOptions {
  return ['bits', 'hashes'].some((name) => name in Object(options));
}
