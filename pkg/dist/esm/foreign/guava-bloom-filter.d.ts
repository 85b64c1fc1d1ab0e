import { JavaBloomFilter, type JavaBloomFilterOptions } from './java-bloom-filter.js';
/**
 * Guava's `BloomFilter`, as `writeTo` writes it and `readFrom` reads it, with the standard funnel
 * for its `keyType`. Strings are UTF-8.
 *
 * @example
 * const users = GuavaBloomFilter.fromBytes(bytes, { keyType: 'long' });
 * users.has(42);
 */
export declare class GuavaBloomFilter extends JavaBloomFilter {
    static fromBytes: import("./java-bloom-filter.js").TypedFromBytes<GuavaBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<GuavaBloomFilter, [options: import("./java-bloom-filter.js").KeyTypeOptions]>;
    static fetch: import("./java-bloom-filter.js").TypedFetch<GuavaBloomFilter>;
    /** An empty filter, of the shape that Guava's `BloomFilter.create` chooses. */
    constructor(options: JavaBloomFilterOptions);
}
