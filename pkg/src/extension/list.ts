import type { MaybesetError } from '../core/errors.js';
import { BlocklistClient, type Lookup, type Verdict } from '../published/blocklist/client.js';
import { delay, keepAwake } from './browser.js';
import type { ListSource } from './settings.js';
import { fetchPacked } from './snapshot.js';
import { checkAddress, isWithin } from './urls.js';
import { loadModule } from './wasm.js';

/** The timeout of a lookup. It is short, since a request or download is paused until it ends. */
const CONFIRM_MILLISECONDS = 4000;
/** After a lookup has found no replacement for an expired list, others do not look for this long. */
const RENEWAL_PAUSE_MILLISECONDS = 5000;
const ADDRESS_RANGE = /^[\da-f.:[\]]+\/\d+$/;

/** A lookup by the guard. The verdict `'expired'` means that the list may no longer call any URL safe. */
export type GuardLookup = Lookup<Verdict | 'expired'>;

/** The blocklist at one address. It matches no URL until it is loaded. */
export class List {
  readonly source: ListSource;
  /** Resolves once the cached list or else the snapshot is loaded, if there is one. It needs no network. */
  readonly ready: Promise<unknown>;
  client: BlocklistClient | undefined;
  /** Whether the cache had no usable version, so that any version in use is only the snapshot. */
  needsDownload = false;
  private isOnline = false;
  private nextRenewal = 0;
  private opening: Promise<BlocklistClient> | undefined;

  constructor(source: ListSource) {
    this.source = source;
    this.ready = this.open()
      .catch((error) => source.snapshot !== undefined && console.error(error))
      .then(() => (this.isOnline = true));
  }

  /** When the version in use was published, in milliseconds. */
  get version(): number | undefined {
    return this.client?.info().publishedAt.getTime();
  }

  /** Whether the version in use has expired, and was published with `--fail-closed`. */
  get isExpired(): boolean {
    const info = this.client?.info();
    return info?.failClosed === true && info.expiresAt.getTime() < Date.now();
  }

  /** Downloads what has changed. Returns the error if the update fails or is refused. */
  async refresh(): Promise<MaybesetError | undefined> {
    await this.ready;
    try {
      const client = await this.open();
      await keepAwake(client.refresh());
      return client.info().lastError;
    } catch (error) {
      return error as MaybesetError;
    }
  }

  /** Queries the local filter. A URL that cannot be checked, as by an expired list, counts as a hit. */
  matches(url: string): boolean {
    try {
      return this.client?.has(url) ?? false;
    } catch {
      return true;
    }
  }

  /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
  async lookup(url: string): Promise<GuardLookup> {
    const answer = this.client && (await this.confirm(this.client, url));
    const verdict = this.isExpired ? 'expired' : 'unconfirmed';
    const stale = this.client?.info().stale ?? true;
    return answer ?? { verdict, lists: [], matched: undefined, stale };
  }

  /** Whether the local filter matches every URL of `host`. This may be a false positive. */
  matchesWholeHost(host: string): boolean {
    // An expired list cannot tell. Existing rules then stay, and no lookup confirms a new one.
    if (this.isExpired) return true;
    // An entry may list only the front page, so a second path is tested too.
    const pages = [`http://${host}/`, `http://${host}/any/page`];
    return pages.every((url) => this.matches(url)) && !this.client?.hasExceptions(host);
  }

  /** Whether every URL of `host` is confirmed to be listed. */
  async listsWholeHost(host: string): Promise<boolean> {
    if (!this.matchesWholeHost(host)) return false;
    const { verdict, matched = '' } = await this.lookup(`http://${host}/`);
    return verdict === 'listed' && (isWithin(host, matched) || ADDRESS_RANGE.test(matched));
  }

  private async confirm(client: BlocklistClient, url: string): Promise<Lookup | undefined> {
    // An expired client refreshes before each lookup, and then every request of every page is a hit.
    if (this.isExpired && Date.now() < this.nextRenewal) return undefined;
    const answer = await Promise.race([
      keepAwake(client.lookup(url)).catch(() => undefined),
      delay(CONFIRM_MILLISECONDS),
    ]);
    if (this.isExpired) this.nextRenewal = Date.now() + RENEWAL_PAUSE_MILLISECONDS;
    return answer || undefined;
  }

  private open(): Promise<BlocklistClient> {
    this.opening ??= keepAwake(this.load()).catch((error) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async load(): Promise<BlocklistClient> {
    const { address, publicKey, folderName } = this.source;
    await loadModule();
    this.client = await BlocklistClient.open(checkAddress(address), {
      ...(publicKey !== undefined && { publicKey }),
      folderName,
      refresh: false,
      // A timer would end with the worker, so the guard has an alarm.
      refreshEvery: Infinity,
      fetch: (url, init) => (this.isOnline ? fetch(url, init) : this.fetchOffline(url)),
    });
    return this.client;
  }

  /** The client asks only if its cache will not do, and checks the answer as it does a download. */
  private async fetchOffline(url: string): Promise<Response> {
    this.needsDownload = true;
    const { snapshot } = this.source;
    if (snapshot === undefined) throw new Error('there is no snapshot');
    return fetchPacked(snapshot, url);
  }
}
