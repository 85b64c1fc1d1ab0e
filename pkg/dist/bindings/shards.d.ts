/* tslint:disable */
/* eslint-disable */

export class Shard {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static fromBytes(file: Uint8Array): Shard;
    hasHash(hash: bigint): boolean;
    /**
     * `hashes` has eight bytes for each answer.
     */
    hasHashes(hashes: Uint8Array): Uint8Array;
    memoryBytes(): number;
}

export class ShardManifest {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    checksum(index: number): bigint;
    static create(shards: number, seed: bigint, metadata: string): ShardManifest;
    static fromFile(address: number, len: number): ShardManifest;
    info(): any;
    loadShard(index: number, file: Uint8Array): Shard;
    memoryBytes(): number;
    rate(): number;
    record(index: number, file: Uint8Array): void;
    shardBytes(): number;
    shards(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
}

export class ShardSplitter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    /**
     * Each key has two hashes: with the filters' seed, and with the routing seed.
     */
    addHashes(hashes: Uint8Array): void;
    static create(shards: number, seed: bigint): ShardSplitter;
    hashOf(len: number): bigint;
    memoryBytes(): number;
    routingSeed(): bigint;
    shardOf(len: number): number;
    split(): [Uint32Array, Uint8Array, Uint32Array];
}

/**
 * The address of a batch's ends, which its answers follow.
 */
export function batch_address(): number;

/**
 * Turns the ends of `count` strings, which were encoded as one, from UTF-16 units into bytes. Returns
 * `false` if the end of one string and the start of the next have formed a surrogate pair.
 */
export function find_ends(count: number): boolean;

/**
 * Takes it back unused.
 */
export function free_room(address: number, len: number): void;

/**
 * Returns the address of `len` zeros. JavaScript must give them back just once.
 */
export function reserve_room(len: number): number;

/**
 * Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
 */
export function spell_integers(count: number): void;

/**
 * Takes over some room as the place for keys.
 */
export function use_for_keys(address: number, len: number): void;

export const engine: import('../core/key-buffer.js').Engine;
