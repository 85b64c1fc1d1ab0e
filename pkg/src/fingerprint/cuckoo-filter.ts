import { bind, decoding, downloading } from '../core/binding.js';
import type { Handle } from '../core/handle.js';
import { type CapacityOptions, capacityArguments, optionalWhole } from '../core/options.js';
import * as wasm from '../generated/fingerprint-buckets.js';
import { FingerprintFilter, type FingerprintFilterInfo } from './fingerprint-filter.js';

/** The options of a {@link CuckooFilter}. */
export interface CuckooFilterOptions extends CapacityOptions {
  /**
   * How many cells a bucket has, from 1 to 8. The default is 4. Larger buckets fill further, but need
   * longer fingerprints for the same rate.
   */
  bucketSize?: number | undefined;
}

/** What `info()` tells of a {@link CuckooFilter}. */
export interface CuckooFilterInfo extends FingerprintFilterInfo {
  /** How many cells a bucket has. */
  bucketSize: number;
}

/**
 * A filter that deletes, in about the space of a Bloom filter: 10.8 bits a key at 1%.
 *
 * @example
 * const online = new CuckooFilter({ capacity: 10_000 });
 * online.add('ada');
 * online.delete('ada');
 */
export class CuckooFilter extends FingerprintFilter {
  static fromBytes = bind(this, 'cuckoo', wasm.engine, wasm.CuckooFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.CuckooFilter>;

  /** An empty filter, sized from a capacity and a rate. */
  constructor(options: CuckooFilterOptions) {
    super(() => {
      const common = capacityArguments(options, 'bucketSize');
      return wasm.CuckooFilter.create(...common, optionalWhole('bucketSize', options.bucketSize));
    });
  }

  /** Its count, current rate, size, capacity and bucket size. */
  override info(): CuckooFilterInfo {
    return { ...super.info(), bucketSize: this.handle.binding.bucketSize() };
  }
}
