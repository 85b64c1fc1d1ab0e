import type { Key } from '../core/keys.js';
import { type StructureOptions } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import { FrequencySketch } from './sketch.js';
/** The options of a {@link CountMinSketch}. */
export interface CountMinSketchOptions extends StructureOptions {
    /** By how much a count may be too high, as a share of all adds. The default is 0.001. */
    epsilon?: number | undefined;
    /** How often a count may be higher still. The default is 0.01. */
    delta?: number | undefined;
}
/** What `info()` tells of a {@link CountMinSketch}. */
export interface CountMinSketchInfo extends StructureInfo {
    /** The error that it was made for, as a share of `count`. */
    epsilon: number;
    /** How often a count may be beyond that error. */
    delta: number;
    /** The number of counters in a row. */
    width: number;
    /** The number of rows. */
    depth: number;
}
/**
 * Estimates how often each key was added, and never too low.
 *
 * @example
 * const requests = new CountMinSketch({ epsilon: 0.001, delta: 0.01 });
 * requests.add('/home', 42);
 * requests.count('/home'); // 42
 */
export declare class CountMinSketch extends FrequencySketch {
    static fromBytes: import("../core/binding.js").FromBytes<CountMinSketch>;
    static fromJSON: import("../core/binding.js").FromJSON<CountMinSketch, []>;
    static fetch: import("../core/binding.js").Fetch<CountMinSketch, []>;
    /** An empty sketch. */
    constructor(options?: CountMinSketchOptions);
    /** How often `key` was added, or more. */
    count(key: Key): number;
    /** Adds the counts of `other`, which has the same `epsilon`, `delta` and seed. */
    merge(other: CountMinSketch): this;
    /** Its total, size, bounds and dimensions. */
    info(): CountMinSketchInfo;
}
