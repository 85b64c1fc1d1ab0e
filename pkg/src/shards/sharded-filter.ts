/// <reference lib="esnext.disposable" preserve="true" />

import { MaybesetError, typeName } from '../core/errors.js';
import type { Key, Keys } from '../core/keys.js';
import { checkOptions, invalidOption, wholeOption } from '../core/options.js';
import { LOADS_AT_ONCE, ShardCache, type Visitor } from './cache.js';
import { MANIFEST_FILE, type ShardedFilterInfo, ShardManifest } from './manifest.js';
import { type Source, sourceAt } from './source.js';
import { hashesOf, rangeOf, ShardSplitter, type Split } from './splitter.js';

export type { ShardedFilterInfo };

const DEFAULT_CACHE_BYTES = 2 ** 26;
const DEFAULT_TIMEOUT = 60_000;
/** The longest that timers take. */
const MAX_TIMEOUT = 2 ** 31 - 1;

/** The options of {@link ShardedFilter.open}. */
export interface ShardedFilterOptions {
  /** How many bytes of shards to keep in memory. The default is 64 MiB. */
  cacheBytes?: number | undefined;
  /** Milliseconds to wait for one download. The default is 60,000. */
  timeout?: number | undefined;
  /** Goes to the platform's `fetch` with each download, for headers or credentials. */
  init?: RequestInit | undefined;
}

/**
 * Queries the folder that `maybeset build --shards` wrote, loading only the shards that it needs.
 * A shard that is missing or damaged is an error, never a "no".
 *
 * @example
 * const filter = await ShardedFilter.open('https://cdn.example/hot/');
 * await filter.has('some key');
 */
export class ShardedFilter {
  private readonly manifest: ShardManifest;
  private readonly summary: ShardedFilterInfo;
  private readonly cache: ShardCache;

  private constructor(manifest: ShardManifest, source: Source, cacheBytes: number) {
    if (!(manifest instanceof ShardManifest)) {
      throw new MaybesetError('INVALID_OPTION', 'use await ShardedFilter.open() instead of new');
    }
    this.manifest = manifest;
    this.summary = manifest.info();
    this.cache = new ShardCache(cacheBytes, async (index) => {
      const file = manifest.fileOf(index);
      const bytes = await source(file).catch(suggestReopening);
      return naming(file, () => manifest.loadShard(index, bytes));
    });
  }

  /**
   * Reads the manifest of the folder at a URL or, outside browsers, a path. The filter keeps to that
   * build: open it again for a later one.
   */
  static async open(
    urlOrPath: string | URL,
    options: ShardedFilterOptions = {},
  ): Promise<ShardedFilter> {
    checkOptions(options, ['cacheBytes', 'timeout', 'init']);
    const { cacheBytes = DEFAULT_CACHE_BYTES, timeout = DEFAULT_TIMEOUT, init = {} } = options;
    wholeOption('cacheBytes', cacheBytes);
    wholeOption('timeout', timeout);
    if (typeName(init) !== 'Object') throw invalidOption('init', 'an object', init);

    const source = await sourceAt(urlOrPath, init, Math.min(timeout, MAX_TIMEOUT));
    const bytes = await source(MANIFEST_FILE);
    const manifest = naming(MANIFEST_FILE, () => ShardManifest.fromBytes(bytes));
    return new ShardedFilter(manifest, source, cacheBytes);
  }

  /** `false` means that `key` is certainly absent, and `true` that it may be present. */
  async has(key: Key): Promise<boolean> {
    const [index, hash] = this.manifest.route(key);
    let answer = true;
    await this.cache.visit(index, (shard) => {
      answer = shard.binding.hasHash(hash);
    });
    return answer;
  }

  /**
   * Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". It loads each shard at most
   * once, however small the cache.
   */
  async hasMany(keys: Keys): Promise<Uint8Array<ArrayBuffer>> {
    const split = this.split(keys);
    const { bounds, places } = split;
    const answers = new Uint8Array(places.length);
    const answerFrom =
      (index: number): Visitor =>
      (shard) => {
        const found = shard.call((binding) => binding.hasHashes(hashesOf(split, index)));
        const own = places.subarray(...rangeOf(bounds, index));
        for (let i = 0; i < own.length; i++) answers[own[i] as number] = found[i] as number;
      };
    const needed = this.manifest.indexes().filter((index) => bounds[index] !== bounds[index + 1]);
    await this.visitEach(needed, answerFrom);
    return answers;
  }

  /** Loads and checks every shard that is not in the cache, and rejects if one is missing or damaged. */
  async verify(): Promise<void> {
    await this.visitEach(this.manifest.indexes(), () => () => {});
  }

  /** Its count, size, rate and settings, from the manifest alone. */
  info(): ShardedFilterInfo {
    this.checkNotFreed();
    return { ...this.summary };
  }

  /** Gives its memory back now. Any later use, or a call that still waits, is `DISPOSED`. */
  free(): void {
    this.manifest.free();
    this.cache.clear();
  }

  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }

  private checkNotFreed(): void {
    void this.manifest.handle.binding;
  }

  private split(keys: Keys): Split {
    const { shards, seed } = this.info();
    const splitter = new ShardSplitter(shards, BigInt(seed));
    try {
      return splitter.addMany(keys).split();
    } finally {
      splitter.free();
    }
  }

  private async visitEach(indexes: number[], visitorOf: (index: number) => Visitor): Promise<void> {
    // Those in the cache go first, before loading the others can push them out.
    const missing = indexes.filter((index) => !this.cache.visitHeld(index, visitorOf(index)));
    // An error in one loop closes the generator, and so ends the others too.
    const queue = (function* () {
      yield* missing;
    })();
    const work = async (): Promise<void> => {
      for (const index of queue) await this.cache.visit(index, visitorOf(index));
    };
    await Promise.all(Array.from({ length: LOADS_AT_ONCE }, work));
  }
}

function suggestReopening(error: unknown): never {
  if (!(error instanceof MaybesetError) || error.code !== 'FETCH_FAILED') throw error;
  const message = `${error.message}; if the folder has been rebuilt, open it again`;
  throw new MaybesetError(error.code, message, { cause: error.cause, status: error.status });
}

/** Puts the name of `file` in front of an error from `load`. */
function naming<Result>(file: string, load: () => Result): Result {
  try {
    return load();
  } catch (error) {
    if (!(error instanceof MaybesetError)) throw error;
    throw new MaybesetError(error.code, `${file}: ${error.message}`);
  }
}
