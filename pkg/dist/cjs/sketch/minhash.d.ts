import { type StructureOptions } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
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
export declare class MinHash extends Sketch {
    static fromBytes: import("../core/binding.js").FromBytes<MinHash>;
    static fromJSON: import("../core/binding.js").FromJSON<MinHash, []>;
    static fetch: import("../core/binding.js").Fetch<MinHash, []>;
    /** An empty sketch. */
    constructor(options?: MinHashOptions);
    /**
     * From 0, for sets with no key in common, to 1, for equal sets, empty ones included. `other` has
     * the same size and seed.
     */
    similarity(other: MinHash): number;
    /** Becomes the sketch of the union with `other`, which has the same size and seed. */
    merge(other: MinHash): this;
    /** Its roughly estimated count, its size and its error. */
    info(): MinHashInfo;
}
