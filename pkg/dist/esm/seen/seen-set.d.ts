import { DeletableFilter } from '../core/deletable-filter.js';
import type { FilterInfo } from '../core/filter.js';
import { type Bytes, type Key, type Keys } from '../core/keys.js';
import { type ClockOptions, type SeenSetOptions, type StoredSeenSetOptions } from './options.js';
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
export declare class SeenSet extends DeletableFilter {
    static fromJSON: import("../core/binding.js").FromJSON<SeenSet, [options?: ClockOptions | undefined]>;
    static fetch: import("../core/binding.js").Fetch<SeenSet, [options?: ClockOptions | undefined]>;
    /** Undefined without a ttl. */
    private now;
    private store;
    /** An empty set, in memory. */
    constructor(options?: SeenSetOptions);
    /** Loads a file, unless it is cut, damaged or of another kind. */
    static fromBytes(bytes: Bytes, options?: ClockOptions): SeenSet;
    /**
     * The set that IndexedDB keeps under `name`, or a new one. Changes are saved shortly after they
     * are made and when the page hides, and reach other tabs. Damaged bytes are `CORRUPT_DATA`, and
     * stored options that differ are `INCOMPATIBLE`; either way, what is stored stays as it is.
     */
    static open(name: string, options?: StoredSeenSetOptions): Promise<SeenSet>;
    /** Erases what IndexedDB keeps under `name`, damaged or not. Sets that have it open stop saving. */
    static deleteStored(name: string): Promise<void>;
    /** How many keys it holds. Keys that share a fingerprint count as one. */
    get size(): number;
    /** `false` means that `key` is certainly unseen, and `true` that it was probably seen. */
    has(key: Key): boolean;
    /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". Faster than a loop. */
    hasMany(keys: Keys): Uint8Array<ArrayBuffer>;
    /** Those of `items` that it has not seen, in order. Each item is its own key. */
    unseen<Item extends Key>(items: Iterable<Item> & object): Item[];
    /** Those of `items` whose keys it has not seen, in order. */
    unseen<Item>(items: Iterable<Item> & object, keyOf: (item: Item) => Key): Item[];
    /** Adds `key`, or starts its ttl again, and says whether it was new. */
    add(key: Key): boolean;
    /** Adds each of `keys`; faster than a loop. After an error, some earlier keys may be in. */
    addMany(keys: Keys): void;
    /**
     * Deletes `key`, however often it was added, and says whether it was there. This also forgets any
     * key with the same fingerprint, which happens at the current false-positive rate.
     */
    delete(key: Key): boolean;
    /** Deletes every key. Like any delete, this survives a merge with an older copy. */
    clear(): void;
    /**
     * Takes in the adds and deletes of `other`, which has the same rate, capacity, ttl and seed. The
     * order and repeats of merges make no difference, and none is refused for being too full.
     */
    merge(other: SeenSet): this;
    /** An independent copy in memory, with the same clock. */
    clone(): this;
    /** Saves it, without what has expired, as the bytes of a `.mset` file. */
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Its count, current rate, size and settings. */
    info(): SeenSetInfo;
    /**
     * For a set from `open`: resolves once every change so far is stored, and what other tabs stored
     * is taken in. If it rejects, the changes stay in memory for the next try.
     */
    flush(): Promise<void>;
    /** Gives its memory back now; any later use is `DISPOSED`. A stored set starts a last write. */
    free(): void;
    private useClock;
    private beginChange;
    private readClock;
}
