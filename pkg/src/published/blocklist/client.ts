import type { Urls } from '../../blocklist/lookup.js';
import { UrlReader } from '../../blocklist/url-reader.js';
import { MaybesetError, typeName } from '../../core/errors.js';
import { checkBatch } from '../../core/keys.js';
import { type ClientInfo, type ClientOptions, PublishedClient, subscribe } from '../client.js';
import { confirmer } from '../confirmation.js';
import { isStale } from '../dates.js';
import { digest } from '../digest.js';
import type { Folder } from '../folder.js';
import { MANIFEST_FILE, type Manifest, refusal } from '../manifest.js';
import type { Files, Subscription } from '../subscription.js';
import { type Buckets, type Finding, findingsOf } from './findings.js';
import { confirmerOfFormat1, digestOfFormat1, readAnyManifest } from './format-1.js';

/**
 * `'safe'`: not listed. `'listed'`: confirmed. `'unconfirmed'`: flagged, and very likely listed, but
 * the confirmation could not be had.
 */
export type Verdict = 'safe' | 'listed' | 'unconfirmed';

/** What {@link BlocklistClient.lookup} tells of a URL. */
export interface Lookup<V = Verdict> {
  /** Whether it is listed. */
  verdict: V;
  /** The names of the feeds that are confirmed to list it, in order. Unnamed feeds are left out. */
  lists: string[];
  /** The entry that matched, such as `bad.example` or `files.example/virus.exe`, unless it is safe. */
  matched: string | undefined;
  /** Whether the list that answered is out of date. */
  stale: boolean;
}

type List = UrlReader & Buckets;

function load(manifest: Manifest, { base, patch }: Files, folder: Folder): List {
  const { maybeset: format, buckets } = manifest;
  if (!base || !buckets) throw refusal(MANIFEST_FILE, folder.keys);
  const list = UrlReader.fromBytes(base);
  if (patch) list.applyPatch(patch);
  return Object.assign(
    list,
    format === 1
      ? { digest: digestOfFormat1, confirm: confirmerOfFormat1(folder, buckets) }
      : { digest, confirm: confirmer(folder, manifest) },
  );
}

/**
 * Keeps a published blocklist current, checks URLs locally, and confirms hits.
 *
 * @example
 * const client = await BlocklistClient.open('https://lists.example/malware/', { publicKey });
 * await client.verify('https://bad.example/'); // 'safe', 'listed' or 'unconfirmed'
 */
export class BlocklistClient extends PublishedClient {
  /** @internal */
  declare protected readonly subscription: Subscription<List>;

  /**
   * Loads the list that `maybeset blocklist publish` wrote to the folder at a URL or, outside browsers,
   * a path. If a list is cached and no better one can be had, it starts with that.
   */
  static async open(
    urlOrPath: string | URL,
    options: ClientOptions = {},
  ): Promise<BlocklistClient> {
    UrlReader.wasmEngine();
    const init: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer' };
    const loader = { client: 'BlocklistClient', load, init, readManifest: readAnyManifest };
    return new BlocklistClient(await subscribe(urlOrPath, options, loader));
  }

  private get list(): List {
    return this.subscription.content;
  }

  /** `false` means that `url` is certainly not listed, and `true` that it very likely is. */
  has(url: string | URL): boolean {
    return this.list.has(url);
  }

  /** Answers for each of `urls` in order, 0 for "no" and 1 for "very likely". */
  hasMany(urls: Urls): Uint8Array<ArrayBuffer> {
    return this.list.hasMany(urls);
  }

  /**
   * Settles whether `url` is listed, by which feeds and by what entry. A local "no" sends nothing, and
   * a hit sends only a short prefix of a hash. A hit that cannot be checked is `'unconfirmed'`.
   */
  async lookup(url: string | URL): Promise<Lookup> {
    const text = textOf(url);
    await this.subscription.renewal();
    const [finding] = this.has(text) ? await this.settle([text]) : [];
    return lookupOf(finding ?? { verdict: 'safe' }, this.isStale);
  }

  /**
   * A lookup for each of `urls` in order, which downloads each bucket once. One that is not a URL has the
   * verdict `'invalid'`.
   */
  async lookupMany(urls: Urls): Promise<Lookup<Verdict | 'invalid'>[]> {
    checkBatch(urls as string[]);
    const all = Array.from(urls, textOf);
    await this.subscription.renewal();
    const { list } = this;
    const hits: number[] = [];
    const findings = all.map((url, index): Finding | { verdict: 'invalid' } => {
      try {
        if (list.has(url)) hits.push(index);
        return { verdict: 'safe' };
      } catch (error) {
        if (!['INVALID_URL', 'TOO_LARGE'].includes((error as MaybesetError).code)) throw error;
        return { verdict: 'invalid' };
      }
    });
    const settled = await this.settle(hits.map((index) => all[index] as string));
    for (const [i, index] of hits.entries()) findings[index] = settled[i] as Finding;
    const stale = this.isStale;
    return findings.map((finding) => lookupOf(finding, stale));
  }

  /** The verdict of {@link lookup}, alone. */
  async verify(url: string | URL): Promise<Verdict> {
    return (await this.lookup(url)).verdict;
  }

  /** @internal Whether some URL of `host` may be unlisted even if the host is listed whole. */
  hasExceptions(host: string): boolean {
    return this.list.hasExceptions(host);
  }

  /** The list's number of entries, size, rate and dates, and whether it is keeping current. */
  info(): ClientInfo {
    return { ...this.subscription.edition.content.info(), ...this.status() };
  }

  /** Confirms URLs that the filter has flagged. */
  private async settle(urls: string[]): Promise<Finding[]> {
    let findings: Finding[] | undefined;
    await this.subscription
      .retrying(async (list) => {
        const outcome = await findingsOf(
          urls.map((url) => list.candidates(url)),
          list,
        );
        ({ findings } = outcome);
        if (outcome.error) throw outcome.error;
      })
      .catch((error) => {
        if (!findings || !(error instanceof MaybesetError) || error.code === 'EXPIRED') throw error;
      });
    return findings as Finding[];
  }

  private get isStale(): boolean {
    return isStale(this.subscription.edition.manifest);
  }
}

/** A `URL` is read at once, since its owner may change it while the lookup waits. */
function textOf(url: string | URL): string {
  return typeName(url) === 'URL' ? `${url}` : (url as string);
}

function lookupOf<V>(finding: Partial<Lookup<V>> & { verdict: V }, stale: boolean): Lookup<V> {
  const { verdict, lists = [], matched } = finding;
  return { verdict, lists, matched, stale };
}
