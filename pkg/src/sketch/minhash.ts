import { bind, decoding, downloading } from '../core/binding.js';
import { combine, mergeInto } from '../core/combine.js';
import type { Handle } from '../core/handle.js';
import { type StructureOptions, structureArguments, wholeOption } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-similarity.js';
import { Sketch } from './sketch.js';

/** The options of a {@link MinHash}. */
export interface MinHashOptions extends StructureOptions {
  /** The number of four-byte slots, from 1 to 65,536. The default is 128. */
  size?: number | undefined;
}

/** What `info()` tells of a {@link MinHash}. */
export interface MinHashInfo extends StructureInfo {
  /** The number of slots. */
  size: number;
  /** The standard error of a similarity of one half, where it is largest. */
  standardError: number;
}

/**
 * Estimates the Jaccard similarity of two sets: the share of their keys that both hold.
 *
 * @example
 * const [ours, theirs] = [new MinHash(), new MinHash()];
 * ours.addMany(['a', 'b', 'c']);
 * theirs.addMany(['b', 'c', 'd']);
 * ours.similarity(theirs); // about 0.5
 */
export class MinHash extends Sketch {
  static fromBytes = bind(this, 'minhash', wasm.engine, wasm.MinHash);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.MinHash>;

  /** An empty sketch. */
  constructor(options: MinHashOptions = {}) {
    super(() => {
      const header = structureArguments(options, 'size');
      const { size = 128 } = options;
      return wasm.MinHash.create(wholeOption('size', size), ...header);
    });
  }

  /**
   * From 0, for sets with no key in common, to 1, for equal sets, empty ones included. `other` has
   * the same size and seed.
   */
  similarity(other: MinHash): number {
    return combine(this, other, (ours, theirs) => ours.similarity(theirs));
  }

  /** Becomes the sketch of the union with `other`, which has the same size and seed. */
  merge(other: MinHash): this {
    return mergeInto(this, other);
  }

  /** Its roughly estimated count, its size and its error. */
  override info(): MinHashInfo {
    const { binding } = this.handle;
    return { ...super.info(), size: binding.size(), standardError: binding.standardError() };
  }
}
