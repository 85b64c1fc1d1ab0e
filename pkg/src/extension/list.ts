import type { MaybesetError } from '../core/errors.js';
import { BlocklistClient, type Lookup } from '../published/blocklist/client.js';
import { delay, keepAwake } from './browser.js';
import type { ListSource } from './settings.js';
import { checkAddress, isWithin } from './urls.js';
import { loadModule } from './wasm.js';

/** The timeout of a lookup. It is short, since a request or download is paused until it ends. */
const CONFIRM_MILLISECONDS = 4000;
const ADDRESS_RANGE = /^[\da-f.:[\]]+\/\d+$/;

/** The blocklist at one address. It matches no URL until it is loaded from the cache or the network. */
export class List {
  readonly source: ListSource;
  /** Resolves once the cached list is loaded, or else when the first download starts. */
  readonly ready: Promise<unknown>;
  client: BlocklistClient | undefined;
  private opening: Promise<BlocklistClient> | undefined;

  constructor(source: ListSource) {
    this.source = source;
    this.ready = new Promise((resolve) =>
      this.open(() => resolve(undefined)).then(resolve, resolve),
    );
  }

  /** When the version in use was published, in milliseconds. */
  get version(): number | undefined {
    return this.client?.info().publishedAt.getTime();
  }

  /** Downloads what has changed. Returns the error if the update fails or is refused. */
  async refresh(): Promise<MaybesetError | undefined> {
    try {
      const client = await this.open();
      await keepAwake(client.refresh());
      return client.info().lastError;
    } catch (error) {
      return error as MaybesetError;
    }
  }

  /** Queries the local filter. A URL that cannot be checked counts as a hit, to be safe. */
  matches(url: string): boolean {
    try {
      return this.client?.has(url) ?? false;
    } catch {
      return true;
    }
  }

  /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
  async lookup(url: string): Promise<Lookup> {
    const answer = await Promise.race([
      this.client && keepAwake(this.client.lookup(url)).catch(() => undefined),
      delay(CONFIRM_MILLISECONDS),
    ]);
    const stale = this.client?.info().stale ?? true;
    return answer ?? { verdict: 'unconfirmed', lists: [], matched: undefined, stale };
  }

  /** Whether the local filter matches every URL of `host`. This may be a false positive. */
  matchesWholeHost(host: string): boolean {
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

  private open(onRequest?: () => void): Promise<BlocklistClient> {
    this.opening ??= keepAwake(this.load(onRequest)).catch((error) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async load(onRequest?: () => void): Promise<BlocklistClient> {
    await loadModule();
    this.client = await BlocklistClient.open(checkAddress(this.source.address), {
      ...(this.source.publicKey !== undefined && { publicKey: this.source.publicKey }),
      refreshEvery: Infinity,
      refresh: false,
      fetch(url, init) {
        onRequest?.();
        return fetch(url, init);
      },
    });
    return this.client;
  }
}
