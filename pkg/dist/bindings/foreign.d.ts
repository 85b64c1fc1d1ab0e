/* tslint:disable */
/* eslint-disable */

export type KeyTypeName = "string" | "long" | "int" | "bytes";

export class BitcoinBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    clear(): void;
    static create(capacity: number, rate: number, tweak: number, flags: number): BitcoinBloomFilter;
    flags(): number;
    static fromFile(address: number, len: number): BitcoinBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class GuavaBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    clear(): void;
    static create(capacity: number, rate: number, key_type: KeyTypeName): GuavaBloomFilter;
    static fromFile(address: number, len: number, key_type: KeyTypeName): GuavaBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class SparkBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    clear(): void;
    static create(capacity: number, rate: number, key_type: KeyTypeName, version: number): SparkBloomFilter;
    static fromFile(address: number, len: number, key_type: KeyTypeName): SparkBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    version(): 1 | 2;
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
