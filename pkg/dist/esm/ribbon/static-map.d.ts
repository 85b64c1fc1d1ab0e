import { BaseBuilder } from '../core/builder.js';
import { Filter, type FilterInfo } from '../core/filter.js';
import type { Key } from '../core/keys.js';
import { type FilterOptions } from '../core/options.js';
import { type Entries } from './map-entries.js';
/** The options of {@link StaticMap.build} and {@link StaticMap.builder}. */
export interface StaticMapOptions extends FilterOptions {
    /** How many bits each value has, from 1 to 32. The default is as many as the largest needs. */
    valueBits?: number | undefined;
}
/** What `info()` tells of a {@link StaticMap}. */
export interface StaticMapInfo extends FilterInfo {
    /** How many bits each value has. */
    valueBits: number;
}
/**
 * A fixed map from keys to small whole numbers, which stores no keys: `valueBits` + 6.8 bits an entry
 * at 1%.
 *
 * @example
 * const ports = StaticMap.build([['http', 80], ['https', 443]]);
 * ports.get('https'); // 443
 */
export declare class StaticMap extends Filter {
    static fromBytes: import("../core/binding.js").FromBytes<StaticMap>;
    static fromJSON: import("../core/binding.js").FromJSON<StaticMap, []>;
    static fetch: import("../core/binding.js").Fetch<StaticMap, []>;
    /** Builds a map of `entries`. An entry may repeat, but a key with two values is `INVALID_KEY`. */
    static build(entries: Entries, options?: StaticMapOptions): StaticMap;
    /** Starts a map whose entries arrive in pieces. */
    static builder(options?: StaticMapOptions): StaticMapBuilder;
    /**
     * The value of a key that it was built with. Any other key gets `undefined`, or at the
     * false-positive rate an arbitrary value.
     */
    get(key: Key): number | undefined;
    /** Its count, rate, size and value bits. */
    info(): StaticMapInfo;
}
/**
 * Gathers entries for a {@link StaticMap} as they arrive, keeping sixteen bytes of each. `build`
 * refuses a key that has two values.
 */
export declare class StaticMapBuilder extends BaseBuilder<StaticMap> {
    /** Adds an entry. Its value is a whole number that fits in `valueBits`. */
    add(key: Key, value: number): this;
    /** Adds entries; faster than a loop. After an error, some earlier entries may be in. */
    addMany(entries: Entries): this;
}
