// Keeping one folder's content current. Every client is a thin class around this.

import { MaybesetError } from '../core/errors.js';
import { browserCache, type Cache } from './cache.js';
import { isInFuture, supersedes } from './dates.js';
import { sha256 } from './digest.js';
import { checkName, type Folder, readChecked } from './folder.js';
import {
  baseFile,
  clientOf,
  contentsId,
  type FileRef,
  MANIFEST_FILE,
  MAX_MANIFEST_BYTES,
  type Manifest,
  patchFile,
  readManifest,
  wrongKind,
} from './manifest.js';
import { Schedule, type ScheduleOptions } from './schedule.js';
import type { Source } from './source.js';
import { SharedTasks } from './tasks.js';
import { setIdleTimeout, settlesWithin } from './timing.js';
import { isUnavailable } from './web.js';

/** A base or a patch may be large, and gets this many times the timeout. */
const BASE_TIMEOUTS = 30;

/** The files of one version, as they were downloaded. */
export interface Files {
  manifest: Uint8Array;
  base?: Uint8Array | undefined;
  patch?: Uint8Array | undefined;
}

export interface Content {
  free(): void;
}

/** What is particular to one client. */
export interface Loader<C extends Content> {
  /** The name of its class. */
  client: string;
  /** `files` are those that `manifest` vouches for. */
  load(manifest: Manifest, files: Files, folder: Folder): C;
  fetchManifest?: typeof fetchManifest;
  readManifest?: typeof readManifest;
}

interface Version {
  manifest: Manifest;
  files: Files;
}

interface Cached {
  files: Files;
  /** The hash of the address's query, since that may be a secret. Version 0.1.0 stored none. */
  query?: string;
}

interface Edition<C> extends Version {
  content: C;
}

export function fetchManifest(source: Source): Promise<Uint8Array> {
  return source.read({ file: MANIFEST_FILE, limit: MAX_MANIFEST_BYTES, cache: 'no-store' });
}

export class Subscription<C extends Content> {
  #lastError: MaybesetError | undefined;
  readonly #loader: Loader<C>;
  readonly #cache: Cache;
  readonly #refreshes: SharedTasks<boolean>;
  readonly #schedule: Schedule;
  #held: Edition<C> | undefined;
  /** Whether the cache has `held`, intact. */
  #isSaved = false;
  #isFreed = false;
  readonly folder: Folder;

  constructor(folder: Folder, loader: Loader<C>, options: ScheduleOptions) {
    this.folder = folder;
    this.#loader = loader;
    this.#cache = folder.disk ?? browserCache();
    this.#refreshes = new SharedTasks(1, folder.source.timeout, () => {
      const message = 'a refresh stalled; in a Worker, give waitUntil';
      this.#lastError = new MaybesetError('FETCH_FAILED', message);
    });
    this.#schedule = new Schedule(options, () => this.refresh(true));
    // Keeps Vue from wrapping it in a proxy, whose values IndexedDB could not store.
    Object.freeze(this);
  }

  /** Starts from the cache if it can, and then no failure to refresh is fatal. */
  async start(refreshes: boolean): Promise<this> {
    const cached = await this.#readCache();
    const held = cached && (await this.#load(cached).catch(() => undefined));
    this.#held = held;
    this.#isSaved =
      held?.files.base === cached?.files.base && held?.files.patch === cached?.files.patch;
    if (!held) await this.refresh();
    else if (refreshes || this.hasExpired()) await this.#tryRefresh();
    // When it was cached is not known, but it was current at its own date.
    else this.#schedule.plan(held.manifest, false, Math.min(held.manifest.version, Date.now()));
    return this;
  }

  /** The version held, even if it may not answer. */
  get edition(): Edition<C> {
    this.checkNotFreed();
    return this.#held as Edition<C>;
  }

  /** What a query asks. It starts a refresh if one is due. */
  get content(): C {
    const now = Date.now();
    this.#schedule.poll(now);
    return this.#answering(now).content;
  }

  get lastError(): MaybesetError | undefined {
    return this.#lastError;
  }

  /** What an asynchronous query must wait for before it asks `content`, if anything. */
  renewal(): Promise<unknown> | undefined {
    return this.hasExpired() && !this.#schedule.isPaused ? this.#tryRefresh() : undefined;
  }

  /** One that is `inBackground` does not start if the process is about to exit. */
  refresh(inBackground?: boolean): Promise<boolean> {
    const work = async (): Promise<boolean> => {
      if (inBackground) await new Promise<void>((start) => setIdleTimeout(start));
      try {
        const isNew = await this.#update();
        this.#schedule.plan(this.#held?.manifest);
        return isNew;
      } catch (error) {
        this.checkNotFreed();
        this.#lastError = error as MaybesetError;
        this.#schedule.plan(this.#held?.manifest, true);
        throw error;
      }
    };
    return this.#refreshes.run(0, work, inBackground);
  }

  /** Runs a query. If it fails, its files may have been replaced, so it gets a try at a later version. */
  async retrying<Result>(work: (content: C) => Promise<Result>): Promise<Result> {
    const renewal = this.renewal();
    if (renewal) await renewal;
    const { content } = this;
    let result: Result;
    try {
      result = await work(content);
    } catch (error) {
      const { manifest, content: held } = this.edition;
      // A new base may take minutes. It goes on arriving, but the query does not wait for it.
      if (held === content && manifest.version && !isUnavailable(error))
        await settlesWithin(this.refresh(), this.folder.source.timeout);
      if (this.edition.content === content) throw error;
      result = await work(this.content);
    }
    // The host chooses how long the work takes, so it could otherwise get an answer past the expiry.
    this.#answering();
    return result;
  }

  free(): void {
    this.#isFreed = true;
    this.#held?.content.free();
    this.#held = undefined;
    this.#schedule.plan(undefined);
    this.folder.source.close?.();
  }

  checkNotFreed(): void {
    if (this.#isFreed) throw new MaybesetError('DISPOSED', 'this object was freed; open another');
  }

  /** The version held, unless it must no longer answer. */
  #answering(now?: number): Edition<C> {
    const { edition } = this;
    if (!this.hasExpired(now)) return edition;
    const message = `the folder expired at ${new Date(edition.manifest.expires).toJSON()}; check its publisher`;
    throw new MaybesetError('EXPIRED', message, { cause: this.#lastError });
  }

  /** Whether the version held must no longer answer. */
  hasExpired(now?: number): boolean | undefined {
    const manifest = this.#held?.manifest;
    return manifest?.failClosed && manifest.expires < (now ?? Date.now());
  }

  /** Its failure shows in `lastError`. An error that is not ours is a framework's signal, and must get out. */
  #tryRefresh(): Promise<unknown> {
    return this.refresh().catch((error) => error instanceof MaybesetError || Promise.reject(error));
  }

  async #update(): Promise<boolean> {
    this.checkNotFreed();
    const bytes = await (this.#loader.fetchManifest ?? fetchManifest)(this.folder.source);
    const manifest = await this.#read(bytes);
    const held = this.#held;
    const isSame = manifest.checksum === held?.manifest.checksum;
    if (held && (isSame || !supersedes(manifest, held.manifest))) {
      this.#lastError = isSame ? undefined : outOfOrder(manifest);
      if (!this.#isSaved) await this.#writeCache(held);
      return false;
    }

    checkName(this.folder, manifest, held?.manifest);
    const edition = await this.#load({ manifest, files: { ...held?.files, manifest: bytes } });
    // Meanwhile it may have been freed, or updated by a refresh that took this one for abandoned.
    const isOvertaken = this.#isFreed || this.#held !== held;
    if (edition.content !== held?.content) (isOvertaken ? edition : held)?.content.free();
    if (isOvertaken) return this.#update().then(() => true);
    this.#held = edition;
    this.#lastError = undefined;
    await this.#writeCache(edition);
    return true;
  }

  async #read(bytes: Uint8Array): Promise<Manifest> {
    const manifest = await (this.#loader.readManifest ?? readManifest)(bytes, this.folder.keys);
    checkName(this.folder, manifest);
    return manifest;
  }

  /** Downloads whatever `manifest` names and `files` lack. */
  async #load({ manifest, files }: Version): Promise<Edition<C>> {
    const held = this.#held;
    if (clientOf(manifest.kind) !== this.#loader.client) throw wrongKind(manifest.kind);
    if (held?.manifest.version && contentsId(manifest) === contentsId(held.manifest)) {
      return { manifest, files, content: held.content };
    }
    const [base, patch] = await Promise.all([
      manifest.base && this.#obtain(baseFile(manifest.base), manifest.base, files.base),
      manifest.patch && this.#obtain(patchFile(manifest.patch), manifest.patch, files.patch),
    ]);
    const whole = { ...files, base, patch };
    return { manifest, files: whole, content: this.#loader.load(manifest, whole, this.folder) };
  }

  async #obtain(file: string, ref: FileRef, atHand?: Uint8Array): Promise<Uint8Array> {
    const check = async (bytes?: Uint8Array) =>
      bytes && (await sha256(bytes)) === ref.hash ? bytes : undefined;
    const wanted = { file, limit: ref.length, timeouts: BASE_TIMEOUTS };
    return (await check(atHand)) ?? readChecked(this.folder, wanted, check);
  }

  /**
   * A query may be a token that changes, or may choose the folder. So a cached version is used under
   * another query only if a key shows that it is of the same folder.
   */
  async #readCache(): Promise<Version | undefined> {
    const { source, keys } = this.folder;
    try {
      const { files, query } = (await this.#cache.get(source.address)) as Cached;
      const own = source.query && (await sha256(source.query));
      if (keys.length === 0 && (query ?? own) !== own) return undefined;
      return { manifest: await this.#read(files.manifest), files };
    } catch {
      return undefined;
    }
  }

  async #writeCache({ manifest, files }: Version): Promise<void> {
    const { address, query } = this.folder.source;
    const stored = (await this.#readCache())?.manifest ?? manifest;
    this.#isSaved = true;
    // Another tab or process may have stored a later version meanwhile.
    if (stored.checksum !== manifest.checksum && !supersedes(manifest, stored)) return;
    try {
      await this.#cache.put(address, { files, query: query && (await sha256(query)) });
    } catch (error) {
      this.#isSaved = false;
      this.#lastError = error as MaybesetError;
    }
  }
}

function outOfOrder({ version }: Manifest): MaybesetError {
  const problem = isInFuture(version)
    ? "is in the future; check this clock and the publisher's"
    : 'is older than the one in use; to roll back, publish the old input again';
  const date = version ? new Date(version).toJSON() : 'undated';
  return new MaybesetError('UNTRUSTED', `the folder's version (${date}) ${problem}`);
}
