import { decoding } from '../core/binding.js';
import * as wasm from '../generated/foreign.js';
import { sizeArguments } from './foreign-filter.js';
import {
  bindTyped,
  downloadingTyped,
  JavaBloomFilter,
  type JavaBloomFilterOptions,
  keyTypeOption,
} from './java-bloom-filter.js';

/**
 * Guava's `BloomFilter`, as `writeTo` writes it and `readFrom` reads it, with the standard funnel
 * for its `keyType`. Strings are UTF-8.
 *
 * @example
 * const users = GuavaBloomFilter.fromBytes(bytes, { keyType: 'long' });
 * users.has(42);
 */
export class GuavaBloomFilter extends JavaBloomFilter {
  static fromBytes = bindTyped(this, 'guava', wasm.engine, wasm.GuavaBloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloadingTyped(this);
  /** @internal */
  static lengthOf = (header: DataView): number => 6 + 8 * header.getInt32(2);

  /** An empty filter, of the shape that Guava's `BloomFilter.create` chooses. */
  constructor(options: JavaBloomFilterOptions) {
    super(() => {
      const size = sizeArguments(options, 'keyType');
      const keyType = keyTypeOption(options);
      return wasm.GuavaBloomFilter.create(...size, keyType);
    });
    this.keyType = options.keyType;
  }
}
