import { bind, decoding, downloading } from '../core/binding.js';
import { copyOf } from '../core/combine.js';
import { wrongValue } from '../core/errors.js';
import type { Filter } from '../core/filter.js';
import type { Handle } from '../core/handle.js';
import type { Bytes, Key } from '../core/keys.js';
import { numberOption, type StructureOptions, structureArguments } from '../core/options.js';
import { noteChange } from '../core/sink.js';
import { Structure, type StructureInfo } from '../core/structure.js';
import * as wasm from '../generated/sketch-similarity.js';
import { textOf } from './listed-keys.js';
import { MinHash } from './minhash.js';

/** The options of an {@link LshIndex}. */
export interface LshIndexOptions extends StructureOptions {
  /**
   * The least similarity to list, above 0 and at most 1: Jaccard for MinHash sketches, and the share
   * of equal bits for Bloom filters.
   */
  threshold: number;
}

/** What `info()` tells of an {@link LshIndex}. */
export interface LshIndexInfo extends StructureInfo {
  /** The least similarity that it lists. */
  threshold: number;
  /** Under how many hashes each sketch is filed; undefined before the first. */
  bands: number | undefined;
  /** How many slots or bits make a band; undefined before the first sketch. */
  rows: number | undefined;
}

/**
 * A `MinHash` or a `BloomFilter`. `BloomLike` stands for the latter, so that a bundle with an index need
 * not include that class.
 */
export type Indexable = MinHash | BloomLike;

interface BloomLike extends Filter {
  /** Only a `BloomFilter` has this. */
  estimateCount(): number;
}

/**
 * Finds, among many MinHash sketches or Bloom filters, those that are similar to one, without
 * comparing it with them all. The first sketch decides the class, shape and seed of the rest.
 *
 * @example
 * const index = new LshIndex({ threshold: 0.7 });
 * index.add('article-1', sketch);
 * index.query(sketch); // ['article-1']
 */
export class LshIndex<Id extends Key = Key> extends Structure {
  /** Loads a file, unless it is cut, damaged or of another kind. */
  static fromBytes = bind(this, 'lsh', wasm.engine, wasm.LshIndex) as <Id extends Key = Key>(
    bytes: Bytes,
  ) => LshIndex<Id>;
  static fromJSON = decoding(this.fromBytes<Key>);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.LshIndex>;

  /** An empty index. */
  constructor(options: LshIndexOptions) {
    super(() => {
      const header = structureArguments(options, 'threshold');
      const threshold = numberOption('threshold', options.threshold);
      return wasm.LshIndex.create(threshold, ...header);
    });
  }

  /** Stores a copy of `sketch`, in place of any that `id` had. An id is a key of up to 65,535 bytes. */
  add(id: Id, sketch: Indexable): void {
    const { handle } = this;
    const type = typeof id as wasm.IdTypeOf;
    handle.call((binding) =>
      sketch instanceof MinHash
        ? binding.addMinHash(handle.keys.write(id), type, sketch.handle.binding)
        : binding.addBloom(handle.keys.write(id), type, bloomFile(sketch)),
    );
    noteChange(handle);
  }

  /**
   * The ids of sketches at or above the threshold, the most similar first, each of the type that it
   * was added as. Some that are close to the threshold may be missed.
   */
  query(sketch: Indexable): Id[] {
    const found: [Uint8Array, wasm.IdTypeOf][] = this.handle.call((binding) =>
      sketch instanceof MinHash
        ? binding.queryMinHash(sketch.handle.binding)
        : binding.queryBloom(bloomFile(sketch)),
    );
    return found.map(([bytes, type]) => idOf(bytes, type) as Id);
  }

  /** Removes the sketch of `id`, and says whether there was one. */
  delete(id: Id): boolean {
    const { handle } = this;
    return handle.binding.delete(handle.keys.write(id));
  }

  /** Removes every sketch. The next may be of any class and shape. */
  clear(): void {
    this.handle.binding.clear();
  }

  /** An independent copy. */
  clone(): this {
    return copyOf(this);
  }

  /** How many sketches it holds, its size, threshold and layout. */
  override info(): LshIndexInfo {
    const { binding } = this.handle;
    const layout = { bands: binding.bands(), rows: binding.rows() };
    return { ...super.info(), threshold: binding.threshold(), ...layout };
  }
}

function bloomFile(sketch: unknown): Uint8Array {
  if (sketch instanceof Structure && sketch.info().kind === 'bloom') return sketch.toBytes();
  throw wrongValue('INCOMPATIBLE', 'a sketch', 'a MinHash or a BloomFilter', sketch);
}

function idOf(bytes: Uint8Array, type: wasm.IdTypeOf): Key {
  if (type === 'object') return bytes;
  const text = textOf(bytes);
  if (type === 'number') return Number(text);
  return type === 'bigint' ? BigInt(text) : text;
}
