/// <reference lib="esnext.disposable" preserve="true" />

import type { Fetcher } from '../core/download.js';
import { MaybesetError, typeName } from '../core/errors.js';
import type { FilterInfo } from '../core/filter.js';
import { checkOptions, functionOption, invalidOption, wholeOption } from '../core/options.js';
import { isStale } from './dates.js';
import { diskCache } from './disk.js';
import { checkFolderName } from './manifest.js';
import { importPublicKeys } from './signature.js';
import { folderUrl, lastSegment, sourceAt } from './source.js';
import { type Content, type Loader, Subscription } from './subscription.js';

const DEFAULT_TIMEOUT = 10_000;
/** 18 hours. A base gets 30 times as long, which is about the most that timers take. */
const MAX_TIMEOUT = 2 ** 26;
const OPTIONS = [
  'publicKey',
  'folderName',
  'refreshEvery',
  'waitUntil',
  'fetch',
  'init',
  'timeout',
  'cacheDir',
  'refresh',
];

/** The options of every client's `open`. */
export interface ClientOptions {
  /**
   * The line that `maybeset keygen` printed, or several while keys change. Whatever none of them has
   * signed is `UNTRUSTED`. To open a folder unchecked, leave this out: `undefined` is an error.
   */
  publicKey?: string | readonly string[];
  /**
   * The name that the publisher gave the folder. With `publicKey`, the default is the last segment of the
   * address. A folder with another name is `UNTRUSTED`.
   */
  folderName?: string | undefined;
  /**
   * Milliseconds between refreshes in the background, or `Infinity` for none. The default is the lesser of
   * 30 minutes and a quarter of the version's lifetime.
   */
  refreshEvery?: number | undefined;
  /** Gets the promise of each background refresh. In Workers, give the platform's `waitUntil`. */
  waitUntil?: ((work: Promise<unknown>) => unknown) | undefined;
  /** Makes the requests, in place of the platform's `fetch`. */
  fetch?: Fetcher | undefined;
  /** Goes to `fetch` with each request, for headers, credentials or a signal. */
  init?: RequestInit | undefined;
  /**
   * Milliseconds to wait for one file. A base or a patch gets 30 times as long. The default is 10,000,
   * and for `ShardedFilter` 60,000.
   */
  timeout?: number | undefined;
  /** In Node, a folder that keeps the last good version, to start from while the host is down. */
  cacheDir?: string | undefined;
  /** With `false`, `open` uses a cached version without waiting for a later one. The default is `true`. */
  refresh?: boolean | undefined;
}

/** What `info()` tells of the version that a client holds. */
export interface ClientInfo extends FilterInfo {
  /** When the publisher last ran. */
  publishedAt: Date;
  /** When it should have run again. */
  expiresAt: Date;
  /** Whether it has expired, or is dated over a day in the future. */
  stale: boolean;
  /** Whether its queries throw `EXPIRED` after `expiresAt`. Otherwise a stale version still answers. */
  failClosed: boolean;
  /** Whether its signature was checked. That needs the option `publicKey`. */
  verified: boolean;
  /** The name that the publisher gave the folder, if any. */
  folderName: string | undefined;
  /** Why the last refresh failed, or refused what it found. */
  lastError: MaybesetError | undefined;
}

/**
 * @internal Opens the folder at `place`. `extra` names the options that are the caller's. A client starts
 * its module first: where WebAssembly cannot run, that is the error to give.
 */
export async function subscribe<C extends Content>(
  place: string | URL,
  options: ClientOptions,
  loader: Loader<C> & { timeout?: number; init?: RequestInit },
  ...extra: string[]
): Promise<Subscription<C>> {
  checkOptions(options, [...OPTIONS, ...extra]);
  const {
    init = {},
    timeout = loader.timeout ?? DEFAULT_TIMEOUT,
    cacheDir,
    folderName,
    refreshEvery,
    refresh = true,
  } = options;
  if (typeName(init) !== 'Object') throw invalidOption('init', 'an object', init);
  if (typeof refresh !== 'boolean') throw invalidOption('refresh', 'true or false', refresh);
  if (refreshEvery !== undefined && !(typeof refreshEvery === 'number' && refreshEvery >= 1))
    throw invalidOption('refreshEvery', '1 or more milliseconds', refreshEvery);
  checkFolderName(folderName);
  const schedule = { refreshEvery, waitUntil: functionOption('waitUntil', options.waitUntil) };
  const url = folderUrl(place);
  const source = sourceAt(url, {
    fetch: functionOption('fetch', options.fetch),
    init: { ...loader.init, ...init },
    timeout: Math.min(wholeOption('timeout', timeout), MAX_TIMEOUT),
  });
  const keys = 'publicKey' in options ? await importPublicKeys(options.publicKey) : [];
  const name = folderName ?? (keys.length > 0 ? lastSegment(url) : undefined);
  const disk = cacheDir === undefined ? undefined : await diskCache(cacheDir);
  return new Subscription({ source, keys, name, disk }, loader, schedule).start(refresh);
}

/** What the clients of published folders share. */
export abstract class PublishedClient {
  /** @internal */
  protected readonly subscription: Subscription<Content>;

  protected constructor(subscription: object) {
    if (!(subscription instanceof Subscription)) {
      throw new MaybesetError('INVALID_OPTION', 'use await open() instead of new');
    }
    this.subscription = subscription;
  }

  /**
   * Downloads what has changed now, and says whether there was a later version. After an error, or an
   * older version, it keeps what it has, and `info().lastError` says why.
   */
  refresh(): Promise<boolean> {
    return this.subscription.refresh();
  }

  /** Stops its downloads and refreshes, and gives its memory back. Any later use is `DISPOSED`. The cache stays. */
  free(): void {
    this.subscription.free();
  }

  /** Calls `free()` at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal */
  protected status(): Omit<ClientInfo, keyof FilterInfo> {
    const { edition, folder, lastError } = this.subscription;
    const { version, expires, failClosed = false, folderName } = edition.manifest;
    return {
      folderName,
      verified: folder.keys.length > 0,
      publishedAt: new Date(version),
      expiresAt: new Date(expires),
      stale: isStale(edition.manifest),
      failClosed,
      lastError,
    };
  }
}
