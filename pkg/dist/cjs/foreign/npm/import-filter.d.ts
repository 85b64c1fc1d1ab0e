import { type Keys } from '../../core/keys.js';
import { ImportedFilter } from './imported-filter.js';
/** The options of {@link importFilter}. */
export interface ImportOptions {
    /**
     * Several keys that were added to the filter, and not removed. If it misses one, the import fails
     * with `INCOMPATIBLE`. The JSON of a `CountingBloomFilter` needs them.
     */
    knownKeys?: Keys | undefined;
}
/**
 * Opens a Bloom filter that the npm package `bloomfilter` or `bloom-filters` saved, without its keys.
 *
 * @param saved What their `toJSON()` or `saveAsJSON()` returned, as an object, JSON text or its
 * UTF-8; or what an imported filter's own `toBytes()` or `toJSON()` returned.
 *
 * @example
 * const filter = importFilter(await readFile('filter.json'));
 * filter.has('ada');
 */
export declare function importFilter(saved: object | string, options?: ImportOptions): ImportedFilter;
