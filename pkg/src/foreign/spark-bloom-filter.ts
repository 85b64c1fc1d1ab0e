import { decoding } from '../core/binding.js';
import type { Handle } from '../core/handle.js';
import { invalidOption } from '../core/options.js';
import * as wasm from '../generated/foreign.js';
import { sizeArguments } from './foreign-filter.js';
import {
  bindTyped,
  downloadingTyped,
  JavaBloomFilter,
  type JavaBloomFilterInfo,
  type JavaBloomFilterOptions,
  keyTypeOption,
} from './java-bloom-filter.js';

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
export class SparkBloomFilter extends JavaBloomFilter {
  static fromBytes = bindTyped(this, 'spark', wasm.engine, wasm.SparkBloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloadingTyped(this);

  /** @internal The number of words follows the version, the hashes and, in version 2, the seed. */
  static lengthOf(header: DataView): number {
    const version = header.getInt32(0);
    if (version !== 1 && version !== 2) return 0;
    return 8 + 4 * version + 8 * header.getInt32(4 + 4 * version);
  }

  /** @internal */
  declare readonly handle: Handle<wasm.SparkBloomFilter>;

  /** An empty filter, of the shape that Spark's `BloomFilter.create` chooses. */
  constructor(options: SparkBloomFilterOptions) {
    super(() => {
      const size = sizeArguments(options, 'keyType', 'version');
      const keyType = keyTypeOption(options);
      const { version = 2 } = options;
      if (version !== 1 && version !== 2) throw invalidOption('version', '1 or 2', version);
      return wasm.SparkBloomFilter.create(...size, keyType, version);
    });
    this.keyType = options.keyType;
  }

  /** Its estimated count and rate, its size, its dimensions, its key type and its version. */
  override info(): SparkBloomFilterInfo {
    return { ...super.info(), version: this.handle.binding.version() };
  }
}
