import { type StructureOptions } from '../core/options.js';
import type { StructureInfo } from '../core/structure.js';
import { Sketch } from './sketch.js';
/** The options of a {@link HyperLogLog}. */
export interface HyperLogLogOptions extends StructureOptions {
    /** From 4 to 18; the default is 14. Two more halve the error, and take four times the space. */
    precision?: number | undefined;
}
/** What `info()` tells of a {@link HyperLogLog}. */
export interface HyperLogLogInfo extends StructureInfo {
    /** The base-2 logarithm of the number of registers. */
    precision: number;
    /** The standard error of a large count, as a share of it. */
    standardError: number;
}
/**
 * Counts distinct keys in fixed memory: by default, to about 0.8% in 12.3 KB.
 *
 * @example
 * const visitors = new HyperLogLog();
 * visitors.addMany(['ada', 'grace', 'ada']);
 * visitors.count(); // 2
 */
export declare class HyperLogLog extends Sketch {
    static fromBytes: import("../core/binding.js").FromBytes<HyperLogLog>;
    static fromJSON: import("../core/binding.js").FromJSON<HyperLogLog, []>;
    static fetch: import("../core/binding.js").Fetch<HyperLogLog, []>;
    /** An empty sketch. */
    constructor(options?: HyperLogLogOptions);
    /** About how many distinct keys were added. */
    count(): number;
    /** Becomes the sketch of the union with `other`, which has the same precision and seed. */
    merge(other: HyperLogLog): this;
    /** Its estimated count, size, precision and error. */
    info(): HyperLogLogInfo;
}
