import { isPacked } from '../../core/batches.js';
import { adopt } from '../../core/binding.js';
import type { FilterInfo } from '../../core/filter.js';
import type { Handle } from '../../core/handle.js';
import { checkBatch, type Key, type Keys } from '../../core/keys.js';
import { MutableFilter } from '../../core/mutable-filter.js';
import * as wasm from '../../generated/foreign-imports.js';
import { type FilterOrigin, ORIGINS } from './json.js';
import { asInBloomFilters, bloomfilterHash } from './keys.js';

/** What `info()` tells of an {@link ImportedFilter}. */
export interface ImportedFilterInfo extends FilterInfo {
  /** What made it. */
  origin: FilterOrigin;
  /** How many Bloom filters it has grown to: 1, unless it is scalable. */
  stages: number;
}

/**
 * What `importFilter` returns: a filter that takes keys, and answers, as the package that made it
 * does. It promises no rate, and is never full.
 */
export class ImportedFilter extends MutableFilter {
  /** @internal */
  static override kind = 'npm-bloom';
  /** @internal */
  static override wasmEngine = wasm.engine;

  /** @internal A filter around what `create` returns. */
  static around(create: () => wasm.NpmFilter): ImportedFilter {
    const filter = adopt(ImportedFilter, create);
    filter.isBloomfilter = ORIGINS[filter.handle.binding.origin()] === 'bloomfilter';
    return filter;
  }

  /** @internal */
  declare readonly handle: Handle<wasm.NpmFilter>;
  /** @internal Whether it is of that package, and not of `bloom-filters`. */
  declare isBloomfilter: boolean;

  /** What the package's own `has` or `test` answers. */
  override has(key: Key): boolean {
    if (!this.isBloomfilter) return super.has(asInBloomFilters(key));
    const hash = bloomfilterHash(key);
    return this.handle.binding.hasHashes(hash[0], hash[1]);
  }

  /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". */
  override hasMany(keys: Keys): Uint8Array<ArrayBuffer> {
    // These are the text of lines or cells, which a program would have added as strings.
    if (isPacked(keys)) return super.hasMany(keys);
    return outcomes(keys, (key) => this.has(key));
  }

  /** Sets the bits that the package's own `add` would, and says whether `key` was new. */
  override add(key: Key): boolean {
    if (!this.isBloomfilter) return super.add(asInBloomFilters(key));
    return this.handle.call((binding) => binding.addHashes(...bloomfilterHash(key)));
  }

  /** Adds each of `keys`, and gives 1 for each that was new. After an error, earlier keys are in. */
  override addMany(keys: Keys): Uint8Array<ArrayBuffer> {
    return outcomes(keys, (key) => this.add(key));
  }

  /** Saves it as a file with a checksum, which `importFilter` loads. It is not a `.mset` file. */
  override toBytes(): Uint8Array<ArrayBuffer> {
    return super.toBytes();
  }

  /** Its estimated count and rate, its size, its seed and its origin. */
  override info(): ImportedFilterInfo {
    const { binding } = this.handle;
    const origin = ORIGINS[binding.origin()] as FilterOrigin;
    return { ...super.info(), seed: binding.seed(), origin, stages: binding.stages() };
  }
}

function outcomes(keys: Keys, outcomeOf: (key: Key) => boolean): Uint8Array<ArrayBuffer> {
  checkBatch(keys);
  // `Uint8Array.from` would gather the keys first, and an iterator may refill the same bytes.
  return new Uint8Array(Array.from(keys, (key) => Number(outcomeOf(key))));
}
