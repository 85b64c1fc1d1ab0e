import { type Key, type Keys } from '../core/keys.js';
import { Owner } from '../core/owner.js';
/** Keys, shard after shard. */
export interface Split {
    /** Shard `i` has the keys from `bounds[i]` up to `bounds[i + 1]`. */
    bounds: Uint32Array;
    /** The hashes by which the shards' filters know the keys. */
    hashes: Uint8Array;
    /** For each hash, how many keys were added before it. */
    places: Uint32Array;
}
/** Where the keys of the shard at `index` start and end. */
export declare function rangeOf(bounds: Uint32Array, index: number): [start: number, end: number];
export declare function hashesOf({ bounds, hashes }: Split, index: number): Uint8Array;
/** Hashes keys and groups them by shard. */
export declare class ShardSplitter extends Owner {
    constructor(shards: number, seed: bigint);
    /** The index of the shard for `key`, and the hash by which that shard knows it. */
    route(key: Key): [index: number, hash: bigint];
    addMany(keys: Keys): this;
    /** Adds keys by two hashes each: with the seed of the filters, and with `routingSeed`. */
    addHashes(hashes: Uint8Array): void;
    get routingSeed(): bigint;
    /** Hands over the keys so far, and starts again with none. */
    split(): Split;
}
