/* tslint:disable */
/* eslint-disable */

export class SharedBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    buffer(): SharedArrayBuffer;
    capacity(): number | undefined;
    clear(): void;
    static create(capacity: number, rate: number, seed: bigint, metadata: Uint8Array | number[]): SharedBloomFilter;
    static fromBuffer(bytes: Uint8Array): SharedBloomFilter;
    static fromFile(address: number, len: number): SharedBloomFilter;
    hasBatch(count: number): void;
    hasHashBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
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
