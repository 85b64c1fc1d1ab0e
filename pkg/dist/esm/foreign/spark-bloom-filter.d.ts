import { JavaBloomFilter, type JavaBloomFilterInfo, type JavaBloomFilterOptions } from './java-bloom-filter.js';
/** The options of a new {@link SparkBloomFilter}. */
export interface SparkBloomFilterOptions extends JavaBloomFilterOptions {
    /** The format of its file. The default is 2, as in Spark; older releases read only 1. */
    version?: 1 | 2 | undefined;
}
/** What `info()` tells of a {@link SparkBloomFilter}. */
export interface SparkBloomFilterInfo extends JavaBloomFilterInfo {
    /** The format of its file. */
    version: 1 | 2;
}
/**
 * Spark's `org.apache.spark.util.sketch.BloomFilter`, such as `df.stat.bloomFilter` returns, in
 * format version 1 or 2.
 *
 * @example
 * const urls = SparkBloomFilter.fromBytes(bytes, { keyType: 'string' });
 * urls.has('https://example.com/');
 */
export declare class SparkBloomFilter extends JavaBloomFilter {
    static fromBytes: import("./java-bloom-filter.js").TypedFromBytes<SparkBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<SparkBloomFilter, [options: import("./java-bloom-filter.js").KeyTypeOptions]>;
    static fetch: import("./java-bloom-filter.js").TypedFetch<SparkBloomFilter>;
    /** An empty filter, of the shape that Spark's `BloomFilter.create` chooses. */
    constructor(options: SparkBloomFilterOptions);
    /** Its estimated count and rate, its size, its dimensions, its key type and its version. */
    info(): SparkBloomFilterInfo;
}
