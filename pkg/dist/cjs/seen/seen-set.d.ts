import { DeletableFilter } from '../core/deletable-filter.js';
import type { FilterInfo } from '../core/filter.js';
import { type Bytes, type Key, type Keys } from '../core/keys.js';
import { type AddOptions, type CopyOptions, type RetentionOptions, type SeenSetOptions, type StoredSeenSetOptions } from './options.js';
import { type SendMessage } from './sync.js';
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
export declare class SeenSet extends DeletableFilter {
    static fromJSON: import("../core/binding.js").FromJSON<SeenSet, [options?: CopyOptions | undefined]>;
    static fetch: import("../core/binding.js").Fetch<SeenSet, [options?: CopyOptions | undefined]>;
    private now;
    /** The last reading that the WebAssembly object was given. */
    private time;
    private hasTtl;
    private store;
    private listeners;
    /** How many changes need a sync, and how many of them one has confirmed. */
    private changes;
    private confirmed;
    /** An empty set, in memory. */
    constructor(options?: SeenSetOptions);
    /**
     * Loads a file, unless it is truncated, damaged or of another kind. `fromJSON(text, options)` and
     * `fetch(url, init, options)` take the same options.
     *
     * If the file has another `owner` than the one given, the call throws `INCOMPATIBLE`. A file with
     * no owner is treated as a server's: it takes the given owner, and keeps its deletes and
     * erasures.
     */
    static fromBytes(bytes: Bytes, options?: CopyOptions): SeenSet;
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
    static open(name: string, options?: StoredSeenSetOptions): Promise<SeenSet>;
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
    static deleteStored(name: string): Promise<void>;
    /** Whose history it is; undefined for a guest's. */
    get owner(): string | undefined;
    /**
     * Whether it has changes that no `sync` of its own has confirmed. It is true for a set that was
     * just loaded from bytes. A set from `open` stores it, so it survives a reload. Subscribers are
     * called when it changes.
     */
    get pending(): boolean;
    /** How many keys it holds. Keys that share a fingerprint count as one. */
    get size(): number;
    /**
     * A number that rises with each add, delete or erasure, including merged ones, and when a call
     * finds that keys have expired.
     */
    get version(): number;
    /**
     * Calls `listener` after each change, until the function that it returns is called. It works
     * detached, as in `useSyncExternalStore(seen.subscribe, () => seen.version)`.
     */
    get subscribe(): (listener: () => void) => () => void;
    /** `false` means that `key` is certainly unseen, and `true` that it was probably seen. */
    has(key: Key): boolean;
    /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". Faster than a loop. */
    hasMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** Those of `items` that it has not seen, in order. Each item is its own key. */
    unseen<Item extends Key>(items: Iterable<Item> & object): Item[];
    /** Those of `items` whose keys it has not seen, in order. */
    unseen<Item>(items: Iterable<Item> & object, keyOf: (item: Item) => Key): Item[];
    /**
     * Adds `key`, or restarts its `ttl`, and says whether it was new. A new key is `FILTER_FULL` when
     * the set has twice its `capacity`.
     *
     * The option `at` dates the read, to import a history. If this copy has a later read of the key,
     * the add repeats that read. A future time counts as now, and a time before the last erasure adds
     * nothing.
     */
    add(key: Key, options?: AddOptions): boolean;
    /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
    addMany(keys: Keys, options?: AddOptions): Uint8Array<ArrayBuffer>;
    /**
     * Removes `key`, however often it was added, and says whether it was there. It undoes only the
     * adds that this copy has made or received. It also removes any key with the same fingerprint.
     * The chance that there is one is the current `info().falsePositiveRate`.
     */
    delete(key: Key): boolean;
    /** Deletes every key that this copy has seen. Each leaves a tombstone, which `erase` does not. */
    clear(): void;
    /**
     * Destroys the history. It leaves no fingerprint or tombstone of any earlier read, here or in any
     * copy that later merges or syncs with this one, in either direction. Later reads are kept, on
     * every device.
     *
     * The set goes on working. It keeps only its options, owner and `metadata`, and the time of the
     * erasure. A set from `open` is written at once, and empties other tabs.
     */
    erase(): void;
    /**
     * Drops the reads that have expired. Otherwise they stay in its file, hidden, for a day. Call it
     * now and then to save memory if the `ttl` is much shorter than that.
     */
    prune(): void;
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
    merge(other: SeenSet): this;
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
    respond(message: Bytes): Uint8Array<ArrayBuffer>;
    /** An independent copy in memory, with the same clock and an identity of its own. */
    clone(): this;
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
    withOptions(options: RetentionOptions & CopyOptions): this;
    /** Saves it, as the bytes of a `.mset` file. */
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Its count, current rate, size and settings. */
    info(): SeenSetInfo;
    /**
     * For a set from `open`: resolves once every change so far is stored, and what other tabs stored
     * is taken in. If it rejects, the changes stay in memory for the next try. On any other set,
     * including a `clone()`, it is `INVALID_OPTION`.
     */
    flush(): Promise<void>;
    /**
     * Gives its memory back now; any later use is `DISPOSED`. A set from `open` starts a last write
     * and closes its database. Until then, such a set is not garbage-collected.
     */
    free(): void;
    private withFile;
    private addDated;
    /** Makes a call that takes in or gives out a sync message. */
    private exchange;
    /** Runs `edit` at the present time, and tells the store and the listeners if it changed the set. */
    private change;
    private noteTtl;
    private tellTime;
}
