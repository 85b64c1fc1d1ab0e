import { bind, decoding, downloading } from '../core/binding.js';
import { buildAll } from '../core/builder.js';
import { optionError } from '../core/errors.js';
import type { Handle } from '../core/handle.js';
import type { Key, Keys } from '../core/keys.js';
import { checkOptions, filterArguments } from '../core/options.js';
import * as wasm from '../generated/ribbon.js';
import { KnownAbsentBuilder, type StaticFilterOptions } from './known-absent-builder.js';
import { PatchableFilter } from './patchable.js';

/** The options of {@link StaticFilter.createPatch}. */
export type PatchOptions = Pick<StaticFilterOptions, 'knownAbsent' | 'metadata'>;

/**
 * The smallest filter, for keys that are all known when it is built: 6.74 bits a key at 1%.
 *
 * @example
 * const bytes = StaticFilter.build(keys, { falsePositiveRate: 0.001 }).toBytes();
 */
export class StaticFilter extends PatchableFilter {
  static fromBytes = bind(this, 'static', wasm.engine, wasm.StaticFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.StaticFilter>;
  /** @internal Set by its builder, since the file shows only the keys that were false positives. */
  declare hasKnownAbsent?: boolean;

  /** Builds a filter of `keys`. Their order and repeats make no difference to its bytes. */
  static build(keys: Keys, options?: StaticFilterOptions): StaticFilter {
    return buildAll(StaticFilter.builder(options), (builder) => builder.addMany(keys));
  }

  /** Starts a filter whose keys arrive in pieces. */
  static builder(options: StaticFilterOptions = {}): StaticFilterBuilder {
    const create = () => wasm.StaticBuilder.create(...filterArguments(options, 'knownAbsent'));
    const builder = new StaticFilterBuilder(StaticFilter, create);
    const { knownAbsent = [] } = options;
    return builder.addKnownAbsent(knownAbsent);
  }

  /** `false` means that `key` is certainly absent, and `true` that it may be present. */
  override has(key: Key): boolean {
    // As in `Filter`, but this call meets one class only, so engines make it directly.
    const { handle } = this;
    return handle.binding.has(handle.keys.write(key));
  }

  /**
   * The bytes that turn this filter, built from `baseKeys`, into one of `currentKeys`. Removed keys
   * answer "no", and the rate grows by at most a tenth. If it has `knownAbsent` keys, pass them
   * again, or an empty list to drop them. A loaded file shows them only if one was a false positive.
   */
  createPatch(
    baseKeys: Keys,
    currentKeys: Keys,
    options: PatchOptions = {},
  ): Uint8Array<ArrayBuffer> {
    checkOptions(options, ['knownAbsent', 'metadata']);
    const { seed, metadata } = this.info();
    const base = StaticFilter.builder({ seed });
    let current: StaticFilterBuilder | undefined;
    try {
      current = StaticFilter.builder({ ...options, seed, metadata: options.metadata ?? metadata });
      const before = base.addMany(baseKeys).handle.binding;
      const now = current.addMany(currentKeys).handle.binding;
      const patch = this.handle.call((binding) => binding.createPatch(before, now));
      const dropsAbsent =
        options.knownAbsent === undefined &&
        (this.hasKnownAbsent || this.handle.call((binding) => binding.excludesAbsentKeys(before)));
      if (!dropsAbsent) return patch;
      const wording = (name: string) =>
        `the filter has ${name} keys, which this patch would drop; pass them again, or [] to drop them`;
      throw optionError('INVALID_OPTION', 'knownAbsent', wording);
    } finally {
      base.free();
      current?.free();
    }
  }
}

/** Gathers keys for a {@link StaticFilter}. */
export class StaticFilterBuilder extends KnownAbsentBuilder<StaticFilter> {
  /** @internal */
  declare readonly handle: Handle<wasm.StaticBuilder>;

  /** Builds from what it has so far. It keeps that, and can take more. */
  override build(): StaticFilter {
    return Object.assign(super.build(), { hasKnownAbsent: this.hasKnownAbsent });
  }

  /** @internal */
  get seed(): bigint {
    return this.handle.binding.seed();
  }

  /** @internal Adds keys by their hashes with that seed. */
  addHashes(hashes: Uint8Array, areAbsent = false): void {
    this.handle.change((binding) => binding.addHashes(hashes, areAbsent));
  }
}
