import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import { DeletableFilter } from '../core/deletable-filter.js';
import { MaybesetError } from '../core/errors.js';
import type { FilterInfo } from '../core/filter.js';
import type { Handle } from '../core/handle.js';
import { type Bytes, checkBatch, type Key, type Keys, lasting } from '../core/keys.js';
import { checkOptions, functionOption, headerArguments, invalidOption } from '../core/options.js';
import { addOne, noteChange } from '../core/sink.js';
import { decode } from '../core/text.js';
import * as wasm from '../generated/seen.js';
import { deleteButErasure } from './kept-erasures.js';
import { Listeners } from './listeners.js';
import {
  type AddOptions,
  COPY_OPTIONS,
  type CopyOptions,
  deviceOption,
  RETENTION_OPTIONS,
  type RetentionOptions,
  retentionArguments,
  SEEN_OPTIONS,
  type SeenSetOptions,
  type StoredSeenSetOptions,
  timeOption,
  userText,
} from './options.js';
import { Store } from './store.js';
import { messageBytes, type SendMessage, type SyncTarget, senderFor, synchronize } from './sync.js';

/** A set that never stops changing must not keep a sync from ending. */
const MAX_SYNC_PASSES = 3;

/** What `info()` tells of a {@link SeenSet}. */
export interface SeenSetInfo extends FilterInfo {
  /** The number of keys that it was made for. */
  capacity: number;
  /** Whose history it is; undefined for a guest's. */
  owner: string | undefined;
  /** For how many milliseconds it remembers a key; undefined if for ever. */
  ttl: number | undefined;
  /**
   * How many deleted adds it remembers. A tombstone takes the space of a key, but does not count
   * towards `size`, `capacity` or the rate. It stays until its key would have expired, or until
   * `erase()`.
   */
  tombstones: number;
}

/**
 * What a reader has already seen, on any device: a set that grows, syncs, deletes and expires.
 * About 5 bytes a key.
 *
 * @example
 * const seen = await SeenSet.open('read', { owner: user.id, sync: '/history' });
 * seen.add(article.url);
 * const fresh = seen.unseen(candidates, (each) => each.url);
 */
export class SeenSet extends DeletableFilter {
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);

  /** @internal */
  declare readonly handle: Handle<wasm.SeenSet>;
  private now: (() => number) | undefined;
  /** The last reading that the WebAssembly object was given. */
  private time: number | undefined;
  private hasTtl: boolean | undefined;
  private store: Store<SeenSet> | undefined;
  private listeners: Listeners | undefined;
  /** How many changes need a sync, and how many of them one has confirmed. */
  private changes = 0;
  private confirmed = 0;

  /** An empty set, in memory. */
  constructor(options: SeenSetOptions = {}) {
    checkOptions(options, SEEN_OPTIONS);
    super(() => wasm.SeenSet.create(...headerArguments(options)));
    this.configure(options);
  }

  /**
   * Loads a file, unless it is truncated, damaged or of another kind. `fromJSON(text, options)` and
   * `fetch(url, init, options)` take the same options.
   *
   * If the file has another `owner` than the one given, the call throws `INCOMPATIBLE`. A file with
   * no owner is treated as a server's: it takes the given owner, and keeps its deletes and
   * erasures.
   */
  static fromBytes(bytes: Bytes, options: CopyOptions = {}): SeenSet {
    checkOptions(options, COPY_OPTIONS);
    const seen = loadSet(bytes);
    // A file does not say which of its changes a sync has confirmed.
    [seen.changes, seen.confirmed] = [1, 0];
    return seen.configure(options, false);
  }

  /**
   * Opens the set that is stored under `name`, or a new one, from a page or a worker. The set is
   * held in memory, and saves itself in the IndexedDB database `maybeset-seen:NAME`.
   *
   * Options that you give replace the stored ones, in other tabs as well. The stored `metadata`,
   * seed and owner are kept: another `owner`, or another number as `seed`, is `INCOMPATIBLE`.
   * Damaged bytes are `CORRUPT_DATA`, and are never overwritten. If another tab blocks the database
   * for five seconds, the call rejects with `STORAGE_BLOCKED`.
   *
   * - The whole set is written 200 ms after a change, when the page hides, and by `flush()`.
   * - A write reads, merges and replaces in one transaction, and then tells the other tabs. So no
   *   tab overwrites the changes of another.
   * - Tabs reuse their device identities through Web Locks. A page on plain HTTP has no Web Locks,
   *   and gets a new identity at each load.
   * - A browser may drop a database write that a closing page starts. So such a page also writes
   *   the set to `localStorage`, or only its unsaved changes if the set does not fit. The next page
   *   moves them to the database. A worker has no `localStorage`, so await `flush()` before you end
   *   one.
   * - Storage errors are the browser's own, such as `QuotaExceededError`. `open` and `flush` reject
   *   with them, and others go to `onError`. The changes stay in memory, and the next write tries
   *   again.
   * - If the browser closes the database, the set reconnects after a second. If the site's data was
   *   cleared, a set with an owner ends as after `deleteStored`. A guest's set forgets what it had
   *   stored, and goes on saving new changes.
   */
  static async open(name: string, options: StoredSeenSetOptions = {}): Promise<SeenSet> {
    const open = () => Store.open(SeenSet, name, options);
    // `deleteStored` closes the connection of a set that is just being opened.
    const store = await open().catch((error) =>
      error.name === 'InvalidStateError' ? open() : Promise.reject(error),
    );
    store.set.store = store;
    return store.set;
  }

  /**
   * Deletes the set that is stored under `name`, even if it is damaged. Call it when a user signs
   * out. Other devices keep their copies, but reads that were not synced are lost. A set that has
   * it open, in any tab, becomes empty, and saving or syncing that set is `DISPOSED`.
   *
   * If the set has an owner and an erasure that may not have been synced, the erasure is kept, and
   * applies when that owner returns. It waits in the database `maybeset-erased:NAME`, which has no
   * fingerprints.
   *
   * If another tab blocks the database for five seconds, the call rejects with `STORAGE_BLOCKED`.
   * The browser still deletes the database once it can.
   */
  static deleteStored(name: string): Promise<void> {
    return deleteButErasure(SeenSet, name);
  }

  /** Whose history it is; undefined for a guest's. */
  get owner(): string | undefined {
    return decode(this.handle.binding.owner()) || undefined;
  }

  /**
   * Whether it has changes that no `sync` of its own has confirmed. It is true for a set that was
   * just loaded from bytes. A set from `open` stores it, so it survives a reload. Subscribers are
   * called when it changes.
   */
  get pending(): boolean {
    return this.confirmed < this.changes;
  }

  /** How many keys it holds. Keys that share a fingerprint count as one. */
  get size(): number {
    this.readClock();
    return this.handle.binding.size();
  }

  /**
   * A number that rises with each add, delete or erasure, including merged ones, and when a call
   * finds that keys have expired.
   */
  get version(): number {
    this.readClock();
    return this.handle.binding.revision();
  }

  /**
   * Calls `listener` after each change, until the function that it returns is called. It works
   * detached, as in `useSyncExternalStore(seen.subscribe, () => seen.version)`.
   */
  get subscribe(): (listener: () => void) => () => void {
    this.listeners ??= new Listeners(() => {
      const revision = this.handle.owned?.revision();
      return revision === undefined ? revision : 2 * revision + Number(this.pending);
    });
    return this.listeners.subscribe;
  }

  /** `false` means that `key` is certainly unseen, and `true` that it was probably seen. */
  override has(key: Key): boolean {
    this.readClock();
    return super.has(key);
  }

  /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". Faster than a loop. */
  override hasMany(keys: Keys): Uint8Array<ArrayBuffer> {
    this.readClock();
    return super.hasMany(keys);
  }

  /** Those of `items` that it has not seen, in order. Each item is its own key. */
  unseen<Item extends Key>(items: Iterable<Item> & object): Item[];
  /** Those of `items` whose keys it has not seen, in order. */
  unseen<Item>(items: Iterable<Item> & object, keyOf: (item: Item) => Key): Item[];
  unseen(items: Keys, keyOf?: (item: Key) => Key): Key[] {
    checkBatch(items);
    functionOption('keyOf', keyOf);
    const list: Key[] = Array.isArray(items) ? items : [...items];
    const answers = this.hasMany(keyOf ? list.map((item) => lasting(keyOf(item))) : list);
    const fresh = new Array<Key>(answers.length);
    let count = 0;
    // Each is written, and the next overwrites it if it was seen: a branch would be mispredicted.
    for (let i = 0; i < answers.length; i++) {
      fresh[count] = list[i] as Key;
      count += 1 - (answers[i] as number);
    }
    fresh.length = count;
    return fresh;
  }

  /**
   * Adds `key`, or restarts its `ttl`, and says whether it was new. A new key is `FILTER_FULL` when
   * the set has twice its `capacity`.
   *
   * The option `at` dates the read, to import a history. If this copy has a later read of the key,
   * the add repeats that read. A future time counts as now, and a time before the last erasure adds
   * nothing.
   */
  override add(key: Key, options?: AddOptions): boolean;
  override add(key: Key, ...rest: unknown[]): boolean {
    const at = timeOption(rest);
    return this.change(() => this.addDated(key, at));
  }

  /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
  override addMany(keys: Keys, options?: AddOptions): Uint8Array<ArrayBuffer>;
  override addMany(keys: Keys, ...rest: unknown[]): Uint8Array<ArrayBuffer> {
    const at = timeOption(rest);
    checkBatch(keys);
    // A batch has one date, and an iterator may take any time over its keys.
    const areReady = Array.isArray(keys) || ArrayBuffer.isView(keys) || keys instanceof Set;
    return this.change(() => {
      if (at === undefined && (areReady || !this.hasTtl)) return super.addMany(keys);
      const answers: number[] = [];
      for (const key of keys) {
        this.tellTime();
        answers.push(Number(this.addDated(key, at)));
      }
      return Uint8Array.from(answers);
    });
  }

  /**
   * Removes `key`, however often it was added, and says whether it was there. It undoes only the
   * adds that this copy has made or received. It also removes any key with the same fingerprint.
   * The chance that there is one is the current `info().falsePositiveRate`.
   */
  override delete(key: Key): boolean {
    return this.change(() => {
      const wasPresent = super.delete(key);
      // A tombstone takes room.
      noteChange(this.handle);
      return wasPresent;
    });
  }

  /** Deletes every key that this copy has seen. Each leaves a tombstone, which `erase` does not. */
  override clear(): void {
    this.change(() => super.clear());
  }

  /**
   * Destroys the history. It leaves no fingerprint or tombstone of any earlier read, here or in any
   * copy that later merges or syncs with this one, in either direction. Later reads are kept, on
   * every device.
   *
   * The set goes on working. It keeps only its options, owner and `metadata`, and the time of the
   * erasure. A set from `open` is written at once, and empties other tabs.
   */
  erase(): void {
    this.change(() => this.handle.binding.erase());
    this.store?.catchUp();
  }

  /**
   * Drops the reads that have expired. Otherwise they stay in its file, hidden, for a day. Call it
   * now and then to save memory if the `ttl` is much shorter than that.
   */
  prune(): void {
    this.change(() => this.handle.call((binding) => binding.prune()), false);
  }

  /**
   * Takes in the changes of `other`, which must have the same seed and no different owner. This set
   * keeps its own options, `metadata` and clock. The time taken is proportional to the two sizes,
   * and no merge is refused because a set is too full.
   *
   * Merging is commutative, associative and idempotent. Copies that have taken in the same changes,
   * and have the same `ttl`, give the same answers at the same time.
   *
   * If only one set has an owner, the other is a guest's, and brings its reads but no delete or
   * erasure. A guest's set that receives anything from an owned set takes that owner. Two sets with
   * no owner share everything.
   */
  merge(other: SeenSet): this {
    return this.change(() => mergeInto(this, other));
  }

  /**
   * Gives this copy and another all of each other's changes. `send` delivers each message to the
   * other copy's `respond`, and resolves to the reply.
   *
   * - A few changes take one round trip, or two if the set was saved and loaded after them. Many
   *   changes take a few more. Each side does work in proportion to the size of its set.
   * - After a failure, sync again. Neither side remembers the other, so messages may be lost,
   *   repeated or crossed, and either side may be restored from a backup.
   * - You can use the set meanwhile. If it changes, the exchange is repeated, twice at most. Any
   *   later changes stay `pending`.
   */
  sync(send: SendMessage): Promise<void>;
  /**
   * Syncs by POSTing each message to `url` as `application/octet-stream`. The server is a
   * `SeenServer`, or calls `respond` itself. `init` goes to the platform's `fetch`.
   */
  sync(url: string | URL, init?: RequestInit): Promise<void>;
  /** For a set that was opened with the option `sync`: syncs now, as before signing out. */
  sync(): Promise<void>;
  async sync(target?: SyncTarget, init?: RequestInit): Promise<void> {
    // This throws for a set that was freed or deleted.
    this.exchange(() => {}, false);
    if (target === undefined && this.store?.autoSync) return this.store.autoSync.sync();
    const send = senderFor(target, init);
    for (let pass = 0; pass === 0 || (this.pending && pass < MAX_SYNC_PASSES); pass++) {
      const { changes } = this;
      const confirm = (): void => this.confirm(changes);
      await synchronize((call) => this.exchange(call, false), send, confirm);
    }
    this.store?.catchUp();
  }

  /**
   * Takes in a message from another copy's `sync`, and returns the reply. It needs no state but
   * what `toBytes()` saves. If this set has no owner, it takes the sender's, and keeps all that it
   * holds.
   *
   * A message that is refused changes nothing. A damaged one is `CORRUPT_DATA`. These are
   * `TOO_LARGE`:
   *
   * - a message of over 16 MiB, or of over 2²³ keys;
   * - one that would take the false-positive rate above both 10% and four times the set's own;
   * - one that would leave over 32 sizes of fingerprint, or over 10,000 device identities on one
   *   key.
   */
  respond(message: Bytes): Uint8Array<ArrayBuffer> {
    const request = messageBytes(message);
    return this.exchange((binding) => binding.respond(request), true);
  }

  /** An independent copy in memory, with the same clock and an identity of its own. */
  override clone(): this {
    this.readClock();
    return Object.assign(super.clone(), {
      store: undefined,
      listeners: undefined,
      time: undefined,
    });
  }

  /**
   * A `clone()` with other options, and the same keys and ages. Options that are left out stay as
   * they are, except that `device` is not passed on. Another `owner` is `INCOMPATIBLE`. `open`,
   * `merge` and `sync` convert a set in the same way, so a server and its devices can change their
   * options at any time.
   *
   * - With a first `ttl`, or a shorter one, keys expire by their ages. Tombstones expire sooner
   *   too, even if another copy keeps the deleted keys for longer.
   * - With a longer `ttl`, or `Infinity`, keys that had expired but were not yet dropped come back.
   * - `capacity` and `falsePositiveRate` set the size of new fingerprints. Old keys keep their rate
   *   until they expire or are deleted, and `info().falsePositiveRate` gives the true total. A key
   *   with fingerprints of two sizes counts twice in `size`. A set holds at most 64 sizes.
   */
  withOptions(options: RetentionOptions & CopyOptions): this {
    checkOptions(options, [...RETENTION_OPTIONS, ...COPY_OPTIONS]);
    return this.clone().configure(options);
  }

  /** Saves it, as the bytes of a `.mset` file. */
  override toBytes(): Uint8Array<ArrayBuffer> {
    this.readClock();
    return super.toBytes();
  }

  /** Its count, current rate, size and settings. */
  override info(): SeenSetInfo {
    this.readClock();
    const { binding } = this.handle;
    const settings = { capacity: binding.capacity(), ttl: binding.ttl() };
    return { ...super.info(), ...settings, owner: this.owner, tombstones: binding.tombstones() };
  }

  /**
   * For a set from `open`: resolves once every change so far is stored, and what other tabs stored
   * is taken in. If it rejects, the changes stay in memory for the next try. On any other set,
   * including a `clone()`, it is `INVALID_OPTION`.
   */
  async flush(): Promise<void> {
    if (this.store) return this.store.flush();
    // A freed set has no store either, and this says so.
    this.info();
    throw new MaybesetError('INVALID_OPTION', 'this set is not stored; get it from SeenSet.open()');
  }

  /**
   * Gives its memory back now; any later use is `DISPOSED`. A set from `open` starts a last write
   * and closes its database. Until then, such a set is not garbage-collected.
   */
  override free(): void {
    this.store?.close();
    this.store = undefined;
    super.free();
  }

  /**
   * @internal Applies those of the options that are given, but for the seed and metadata. A guest
   * that gets an owner loses its deletes and erasures.
   */
  configure(options: SeenSetOptions, isGuest = true): this {
    const { handle } = this;
    const device = deviceOption(options);
    this.now = functionOption('now', options.now) ?? this.now;
    handle.call((binding) => binding.setOptions(...retentionArguments(options)));
    if (device) handle.call((binding) => binding.setDevice(handle.keys.write(device)));
    if (options.owner !== undefined) {
      const owner = userText('owner', options.owner);
      handle.call((binding) => binding.setOwner(handle.keys.write(owner), isGuest));
    }
    this.noteTtl();
    return this;
  }

  /** @internal Merges a stored file, and says whether that changed anything. */
  absorb(file: Bytes, takesOptions = false): boolean {
    return this.withFile(file, (binding, other) => {
      if (takesOptions) binding.takeOptions(other);
      this.noteTtl();
      binding.merge(other);
    });
  }

  /** @internal Like `absorb`, for only the owner and the erasures of `file`. */
  absorbErasures(file: Bytes): boolean {
    return this.withFile(file, (binding, other) => binding.mergeErasures(other));
  }

  /** @internal */
  get isErased(): boolean {
    return this.handle.binding.isErased();
  }

  /** @internal Notes a change that needs a sync. */
  markPending(): void {
    this.changes++;
    this.listeners?.tellSoon();
  }

  /** @internal Notes that a sync, in any tab, has confirmed this many of its changes. */
  confirm(changes = this.changes): void {
    this.confirmed = Math.max(this.confirmed, changes);
    this.listeners?.tellSoon();
  }

  /** @internal Drops from this copy alone all that `file` holds. */
  discard(file: Bytes): void {
    this.withFile(file, (binding, other) => binding.discard(other));
  }

  private withFile(file: Bytes, use: (ours: wasm.SeenSet, theirs: wasm.SeenSet) => void): boolean {
    const before = this.version;
    const other = loadSet(file);
    try {
      this.handle.change((binding) => use(binding, other.handle.binding));
      return this.handle.binding.revision() !== before;
    } finally {
      other.free();
      this.listeners?.tellSoon();
    }
  }

  private addDated(key: Key, at: number | undefined): boolean {
    const { handle } = this;
    if (at === undefined) return addOne(handle, key);
    noteChange(handle);
    return handle.call((binding) => binding.addAt(handle.keys.write(key), at));
  }

  /** Makes a call that takes in or gives out a sync message. */
  private exchange<Result>(call: (binding: wasm.SeenSet) => Result, needsSync: boolean): Result {
    this.store?.checkNotDeleted();
    return this.change(() => {
      const result = this.handle.call(call);
      this.handle.weigh();
      return result;
    }, needsSync);
  }

  /** Runs `edit` at the present time, and tells the store and the listeners if it changed the set. */
  private change<Result>(edit: () => Result, needsSync = true): Result {
    this.tellTime();
    const before = this.handle.binding.revision();
    try {
      return edit();
    } finally {
      if (this.handle.owned?.revision() !== before) {
        if (needsSync) this.changes++;
        this.store?.noteChange();
        this.listeners?.tell();
      }
    }
  }

  private noteTtl(): void {
    this.hasTtl = this.handle.binding.ttl() !== undefined;
    this.readClock();
  }

  /** @internal Tells the time to a set that has a ttl. */
  readClock(): void {
    if (this.hasTtl) this.tellTime();
  }

  private tellTime(): void {
    const { now = Date.now } = this;
    const time = now();
    if (!Number.isFinite(time)) throw invalidOption('now', 'a clock in milliseconds', time);
    if (time === this.time) return;
    this.handle.call((binding) => binding.setTime(time));
    this.time = time;
    this.listeners?.tellSoon();
  }
}

const loadSet = bind(SeenSet, 'seen', wasm.engine, wasm.SeenSet);
