import { bind, decoding, downloading } from '../core/binding.js';
import { mergeInto } from '../core/combine.js';
import { DeletableFilter } from '../core/deletable-filter.js';
import { MaybesetError } from '../core/errors.js';
import type { FilterInfo } from '../core/filter.js';
import type { Handle } from '../core/handle.js';
import { type Bytes, checkBatch, type Key, type Keys } from '../core/keys.js';
import { checkOptions, functionOption, invalidOption } from '../core/options.js';
import { noteChange } from '../core/sink.js';
import * as wasm from '../generated/seen.js';
import {
  type ClockOptions,
  type SeenSetOptions,
  type StoredSeenSetOptions,
  seenArguments,
} from './options.js';
import { deleteRecords } from './records.js';
import { Store } from './store.js';

/** What `info()` tells of a {@link SeenSet}. */
export interface SeenSetInfo extends FilterInfo {
  /** The number of keys that it was made for. */
  capacity: number;
  /** For how many milliseconds it remembers a key; undefined if for ever. */
  ttl: number | undefined;
  /** How many deletes it remembers. Each takes the space of a key. */
  tombstones: number;
}

/**
 * What a reader has already seen, on any device: a set that grows, merges, deletes and expires.
 * About 2.5 bytes a key.
 *
 * @example
 * const seen = await SeenSet.open('read', { ttl: 30 * 86_400_000 });
 * seen.add(article.url);
 * const fresh = seen.unseen(candidates, (each) => each.url);
 */
export class SeenSet extends DeletableFilter {
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this.fromBytes);

  /** @internal */
  declare readonly handle: Handle<wasm.SeenSet>;
  /** Undefined without a ttl. */
  private now: (() => number) | undefined;
  private store: Store<SeenSet> | undefined;

  /** An empty set, in memory. */
  constructor(options: SeenSetOptions = {}) {
    super(() => wasm.SeenSet.create(...seenArguments(options)));
    this.useClock(options).readClock();
  }

  /** Loads a file, unless it is cut, damaged or of another kind. */
  static fromBytes(bytes: Bytes, options: ClockOptions = {}): SeenSet {
    checkOptions(options, ['now']);
    return loadSet(bytes).useClock(options);
  }

  /**
   * The set that IndexedDB keeps under `name`, or a new one. Changes are saved shortly after they
   * are made and when the page hides, and reach other tabs. Damaged bytes are `CORRUPT_DATA`, and
   * stored options that differ are `INCOMPATIBLE`; either way, what is stored stays as it is.
   */
  static async open(name: string, options: StoredSeenSetOptions = {}): Promise<SeenSet> {
    const store = await Store.open(SeenSet, name, options);
    store.set.store = store;
    return store.set;
  }

  /** Erases what IndexedDB keeps under `name`, damaged or not. Sets that have it open stop saving. */
  static deleteStored(name: string): Promise<void> {
    return deleteRecords(name);
  }

  /** How many keys it holds. Keys that share a fingerprint count as one. */
  get size(): number {
    this.readClock();
    return this.handle.binding.size();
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
    const answers = this.hasMany(keyOf ? list.map((item) => keyOf(item)) : list);
    return list.filter((_, i) => answers[i] === 0);
  }

  /** Adds `key`, or starts its ttl again, and says whether it was new. */
  override add(key: Key): boolean {
    this.beginChange();
    return super.add(key);
  }

  /** Adds each of `keys`; faster than a loop. After an error, some earlier keys may be in. */
  override addMany(keys: Keys): void {
    this.beginChange();
    super.addMany(keys);
  }

  /**
   * Deletes `key`, however often it was added, and says whether it was there. This also forgets any
   * key with the same fingerprint, which happens at the current false-positive rate.
   */
  override delete(key: Key): boolean {
    this.beginChange();
    const wasPresent = super.delete(key);
    // A tombstone takes room.
    noteChange(this.handle);
    return wasPresent;
  }

  /** Deletes every key. Like any delete, this survives a merge with an older copy. */
  override clear(): void {
    this.beginChange();
    super.clear();
  }

  /**
   * Takes in the adds and deletes of `other`, which has the same rate, capacity, ttl and seed. The
   * order and repeats of merges make no difference, and none is refused for being too full.
   */
  merge(other: SeenSet): this {
    this.beginChange();
    return mergeInto(this, other);
  }

  /** An independent copy in memory, with the same clock. */
  override clone(): this {
    this.readClock();
    return Object.assign(super.clone(), { store: undefined });
  }

  /** Saves it, without what has expired, as the bytes of a `.mset` file. */
  override toBytes(): Uint8Array<ArrayBuffer> {
    this.readClock();
    return super.toBytes();
  }

  /** Its count, current rate, size and settings. */
  override info(): SeenSetInfo {
    this.readClock();
    const { binding } = this.handle;
    const settings = { capacity: binding.capacity(), ttl: binding.ttl() };
    return { ...super.info(), ...settings, tombstones: binding.tombstones() };
  }

  /**
   * For a set from `open`: resolves once every change so far is stored, and what other tabs stored
   * is taken in. If it rejects, the changes stay in memory for the next try.
   */
  async flush(): Promise<void> {
    if (this.store) return this.store.flush();
    // A freed set has no store either, and this says so.
    this.info();
    throw new MaybesetError('INVALID_OPTION', 'this set is not stored; get it from SeenSet.open()');
  }

  /** Gives its memory back now; any later use is `DISPOSED`. A stored set starts a last write. */
  override free(): void {
    this.store?.close();
    this.store = undefined;
    super.free();
  }

  private useClock(options: ClockOptions): this {
    const now = functionOption('now', options.now) ?? (() => Date.now());
    this.now = this.handle.binding.ttl() === undefined ? undefined : now;
    return this;
  }

  private beginChange(): void {
    this.readClock();
    this.store?.noteChange();
  }

  private readClock(): void {
    const { now } = this;
    if (!now) return;
    const time = now();
    if (!Number.isFinite(time)) throw invalidOption('now()', 'a time in milliseconds', time);
    this.handle.call((binding) => binding.setTime(time));
  }
}

const loadSet = bind(SeenSet, 'seen', wasm.engine, wasm.SeenSet);
