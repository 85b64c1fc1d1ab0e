import type { Filter } from '../core/filter.js';
import type { Bytes, Key } from '../core/keys.js';
import { type StructureOptions } from '../core/options.js';
import { Structure, type StructureInfo } from '../core/structure.js';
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
export declare class LshIndex<Id extends Key = Key> extends Structure {
    /** Loads a file, unless it is cut, damaged or of another kind. */
    static fromBytes: <Id_1 extends Key = Key>(bytes: Bytes) => LshIndex<Id_1>;
    static fromJSON: import("../core/binding.js").FromJSON<LshIndex<Key>, []>;
    static fetch: import("../core/binding.js").Fetch<LshIndex<Key>, []>;
    /** An empty index. */
    constructor(options: LshIndexOptions);
    /** Stores a copy of `sketch`, in place of any that `id` had. An id is a key of up to 65,535 bytes. */
    add(id: Id, sketch: Indexable): void;
    /**
     * The ids of sketches at or above the threshold, the most similar first, each of the type that it
     * was added as. Some that are close to the threshold may be missed.
     */
    query(sketch: Indexable): Id[];
    /** Removes the sketch of `id`, and says whether there was one. */
    delete(id: Id): boolean;
    /** Removes every sketch. The next may be of any class and shape. */
    clear(): void;
    /** An independent copy. */
    clone(): this;
    /** How many sketches it holds, its size, threshold and layout. */
    info(): LshIndexInfo;
}
export {};
