/* tslint:disable */
/* eslint-disable */

export class NpmFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    addHashes(first: number, second: number): boolean;
    add(len: number): boolean;
    clear(): void;
    /**
     * The last three matter only to a scalable filter.
     */
    static create(origin: number, seed: number, stages: { bits: number, hashes: number, bytes: Uint8Array }[], capacity: number, rate: number, ratio: number): NpmFilter;
    static fromFile(address: number, len: number): NpmFilter;
    hasBatch(count: number): void;
    hasHashes(first: number, second: number): boolean;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    origin(): number;
    rate(): number;
    seed(): number;
    stages(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class RedisBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    static create(capacity: number, rate: number, expansion?: number | null): RedisBloomFilter;
    expansion(): number | undefined;
    static fromChunks(chunks: { cursor: number, bytes: Uint8Array }[]): RedisBloomFilter;
    static fromFile(address: number, len: number): RedisBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    stages(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    toChunks(): [number, Uint8Array<ArrayBuffer>][];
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
