import { gatherAnswers } from '../core/batches.js';
import { MaybesetError } from '../core/errors.js';
import { Handle } from '../core/handle.js';
import { handOver } from '../core/incoming-file.js';
import { contentOf, type Key, type Keys, lasting } from '../core/keys.js';
import { infoOf } from '../core/structure.js';
import * as wasm from '../generated/published.js';
import { type ClientInfo, type ClientOptions, PublishedClient, subscribe } from './client.js';
import { type Confirm, confirmer } from './confirmation.js';
import { digest } from './digest.js';
import type { Folder } from './folder.js';
import type { Manifest } from './manifest.js';
import type { Files, Subscription } from './subscription.js';

/** A filter of any static kind. It has `confirm` if it was published with buckets. */
type AnyFilter = Handle<wasm.PublishedFilter> & { confirm: Confirm | undefined };

function load(
  manifest: Manifest,
  { base = new Uint8Array(), patch }: Files,
  folder: Folder,
): AnyFilter {
  const filter = new Handle(wasm.engine, () =>
    wasm.PublishedFilter.fromFile(...handOver(wasm.engine(), base), !!patch),
  );
  if (patch) filter.change((binding) => binding.applyPatch(...handOver(filter.keys, patch)));
  return Object.assign(filter, { confirm: manifest.buckets && confirmer(folder, manifest) });
}

function holds({ binding, keys }: AnyFilter, key: Key): boolean {
  return binding.has(keys.write(key));
}

/**
 * Keeps a filter, an exact set or a map that `maybeset publish` wrote current, and answers locally.
 *
 * @example
 * const hot = await FilterClient.open('https://cdn.example/hot/', { publicKey });
 * hot.has('some key');
 */
export class FilterClient extends PublishedClient {
  /** @internal */
  declare protected readonly subscription: Subscription<AnyFilter>;

  /**
   * Loads the folder at a URL or, outside browsers, a path. If a version is cached and no better one
   * can be had, it starts with that.
   */
  static async open(urlOrPath: string | URL, options: ClientOptions = {}): Promise<FilterClient> {
    wasm.engine();
    return new FilterClient(await subscribe(urlOrPath, options, { client: 'FilterClient', load }));
  }

  /** `false` means that `key` is certainly absent, and `true` that it may be present. */
  has(key: Key): boolean {
    return holds(this.subscription.content, key);
  }

  /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". Faster than a loop. */
  hasMany(keys: Keys): Uint8Array<ArrayBuffer> {
    const filter = this.subscription.content;
    return gatherAnswers(filter.keys, keys, (count) => filter.binding.hasBatch(count));
  }

  /**
   * Whether `key` is in the set, exactly, for a folder that was published with `confirm`. A local "no"
   * sends nothing, and a "maybe" sends only a short prefix of a hash. It rejects if it cannot tell.
   */
  async confirm(key: Key): Promise<boolean> {
    const content = contentOf(lasting(key));
    return this.subscription.retrying(async (filter) => {
      if (!filter.confirm) {
        throw new MaybesetError(
          'WRONG_KIND',
          'the folder cannot confirm; publish it with --confirm',
        );
      }
      return holds(filter, content) && (await filter.confirm(await digest(content))).length > 0;
    });
  }

  /** The value of `key`, as `StaticMap` gives it. For any other kind it is `WRONG_KIND`. */
  get(key: Key): number | undefined {
    const {
      content,
      edition: { manifest },
    } = this.subscription;
    if (manifest.kind !== 'static-map') {
      throw new MaybesetError('WRONG_KIND', `a "${manifest.kind}" has no values; use has()`);
    }
    return content.binding.get(content.keys.write(key));
  }

  /** Its kind, count, size, rate and dates, and whether it is keeping current. */
  info(): ClientInfo {
    const { binding } = this.subscription.edition.content;
    return { ...infoOf(binding), falsePositiveRate: binding.rate(), ...this.status() };
  }
}
