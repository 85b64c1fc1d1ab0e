import { MaybesetError } from '../../core/errors.js';
import type { Key, Keys } from '../../core/keys.js';
import { wholeOption } from '../../core/options.js';
import { engine } from '../../generated/shards.js';
import { hashesOf, rangeOf, ShardSplitter, type Split } from '../../shards/splitter.js';
import { type ClientInfo, type ClientOptions, PublishedClient, subscribe } from '../client.js';
import { forEachConcurrently, MAX_CONCURRENCY } from '../concurrency.js';
import { LruCache, type Visitor } from '../lru-cache.js';
import type { Loader, Subscription } from '../subscription.js';
import { SharedTasks } from '../tasks.js';
import { builtShards, fetchEitherManifest, readEitherManifest } from './built.js';
import { publishedShards, type Shard, type Shards } from './shards.js';

const DEFAULT_CACHE_BYTES = 2 ** 26;
const DEFAULT_TIMEOUT = 60_000;

/** The options of {@link ShardedFilter.open}. */
export interface ShardedFilterOptions extends ClientOptions {
  /** How many bytes of shards to keep in memory. The default is 64 MiB. */
  cacheBytes?: number | undefined;
}

/** What `info()` tells of a sharded filter. `byteLength` is that of the whole set. */
export interface ShardedFilterInfo extends Omit<ClientInfo, 'publishedAt' | 'expiresAt'> {
  /** How many shards it has. */
  shards: number;
  /** When the publisher last ran. A folder from `maybeset build --shards` has no dates. */
  publishedAt: Date | undefined;
  /** When it should have run again. */
  expiresAt: Date | undefined;
}

/** One version of the set. */
interface ShardSet {
  info: Shards['info'];
  /** Routes single keys. It holds none, and is left to the collector. */
  router: ShardSplitter;
  cache: LruCache<Shard>;
  free(): void;
}

function loaderOf(options: ShardedFilterOptions): Loader<ShardSet> & { timeout: number } {
  const asked = options?.cacheBytes;
  const cacheBytes = wholeOption('cacheBytes', asked === undefined ? DEFAULT_CACHE_BYTES : asked);
  return {
    client: 'ShardedFilter',
    timeout: DEFAULT_TIMEOUT,
    fetchManifest: fetchEitherManifest,
    readManifest: readEitherManifest,
    load(manifest, files, folder) {
      const { info, load } = manifest.version
        ? publishedShards(manifest, folder)
        : builtShards(files.manifest, folder);
      const cache = new LruCache<Shard>({
        limit: cacheBytes,
        tasks: new SharedTasks(MAX_CONCURRENCY, folder.source.timeout),
        load,
        sizeOf: (shard) => shard.binding.memoryBytes(),
        dispose: (shard) => shard.free(),
      });
      return { info, router: splitterFor(info), cache, free: () => cache.close() };
    },
  };
}

function splitterFor({ shards, seed }: Shards['info']): ShardSplitter {
  return new ShardSplitter(shards, BigInt(seed));
}

/**
 * Queries the folder that `maybeset publish --shards` or `build --shards` wrote, loading only the
 * shards that it needs. A shard that is missing or damaged is an error, never a "no".
 *
 * @example
 * const filter = await ShardedFilter.open('https://cdn.example/hot/');
 * await filter.has('some key');
 */
export class ShardedFilter extends PublishedClient {
  /** @internal */
  declare protected readonly subscription: Subscription<ShardSet>;

  /** Reads the manifest of the folder at a URL or, outside browsers, a path. */
  static async open(
    urlOrPath: string | URL,
    options: ShardedFilterOptions = {},
  ): Promise<ShardedFilter> {
    engine();
    return new ShardedFilter(await subscribe(urlOrPath, options, loaderOf(options), 'cacheBytes'));
  }

  /** `false` means that `key` is certainly absent, and `true` that it may be present. */
  async has(key: Key): Promise<boolean> {
    const routeFor = perLayout(({ router }) => router.route(key));
    // The key is read now, before the caller can reuse its bytes.
    const [index, hash] = routeFor(this.subscription.edition.content);
    // Most answers need no download, and so none of the waiting below.
    const cached =
      !this.subscription.hasExpired() && this.subscription.content.cache.visitCached(index);
    if (cached) return cached.binding.hasHash(hash);
    return this.subscription.retrying(async (set) => {
      const [index, hash] = routeFor(set);
      let answer = true;
      await this.visitEach(set, [index], () => (shard) => {
        answer = shard.binding.hasHash(hash);
      });
      return answer;
    });
  }

  /**
   * Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". It loads each shard at most
   * once, however small the cache.
   */
  async hasMany(keys: Keys): Promise<Uint8Array<ArrayBuffer>> {
    const splitFor = perLayout(({ info }) => splitAll(info, keys));
    const { length } = splitFor(this.subscription.edition.content).places;
    return this.subscription.retrying(async (set) => {
      const split = splitFor(set);
      const { bounds, places } = split;
      if (places.length !== length) {
        const message = 'the set has new shards, and these keys cannot be read twice; ask again';
        throw new MaybesetError('FETCH_FAILED', message);
      }
      // Each attempt has its own, since the downloads of one that failed may still arrive.
      const answers = new Uint8Array(length);
      const needed = indexesOf(set).filter((index) => bounds[index] !== bounds[index + 1]);
      await this.visitEach(set, needed, (index) => (shard) => {
        const found = shard.call((binding) => binding.hasHashes(hashesOf(split, index)));
        const own = places.subarray(...rangeOf(bounds, index));
        for (let i = 0; i < own.length; i++) answers[own[i] as number] = found[i] as number;
      });
      return answers;
    });
  }

  /** Loads and checks every shard that is not in the cache, and rejects if one is missing or damaged. */
  async verify(): Promise<void> {
    await this.subscription.retrying((set) => this.visitEach(set, indexesOf(set), () => () => {}));
  }

  /** Its count, size, rate, settings and dates, from the manifest alone. */
  info(): ShardedFilterInfo {
    const { manifest, content } = this.subscription.edition;
    const undated = manifest.version ? {} : { publishedAt: undefined, expiresAt: undefined };
    return { ...content.info, ...this.status(), ...undated };
  }

  private async visitEach(
    { cache }: ShardSet,
    indexes: number[],
    visitorOf: (index: number) => Visitor<Shard>,
  ): Promise<void> {
    // Those in the cache go first, before loading the others can push them out.
    const missing = indexes.filter((index) => !cache.visitCached(index, visitorOf(index)));
    if (missing.length === 0) return;
    await forEachConcurrently(missing, async (index) => {
      await cache.get(index, visitorOf(index));
      this.subscription.checkNotFreed();
    });
  }
}

/** Runs `route` again for a later version only if that has other shards or another seed. */
function perLayout<Route>(route: (set: ShardSet) => Route): (set: ShardSet) => Route {
  let last: (Pick<Shards['info'], 'shards' | 'seed'> & { route: Route }) | undefined;
  return (set) => {
    const { shards, seed } = set.info;
    if (last?.shards !== shards || last.seed !== seed) last = { shards, seed, route: route(set) };
    return last.route;
  };
}

function indexesOf({ info: { shards } }: ShardSet): number[] {
  return Array.from({ length: shards }, (_, index) => index);
}

function splitAll(layout: Shards['info'], keys: Keys): Split {
  const splitter = splitterFor(layout);
  try {
    return splitter.addMany(keys).split();
  } finally {
    splitter.free();
  }
}
