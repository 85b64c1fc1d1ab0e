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
    static fromBytes(bytes: Uint8Array): BitcoinBloomFilter;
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
    static fromBytes(bytes: Uint8Array, key_type: KeyTypeName): GuavaBloomFilter;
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
    static fromBytes(bytes: Uint8Array, key_type: KeyTypeName): SparkBloomFilter;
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
export function batchAddress(): number;

/**
 * Replaces the space for keys with `len` bytes, and returns their address.
 */
export function reserveKeyBytes(len: number): number;

/**
 * Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
 */
export function spellIntegers(count: number): void;

export const engine: import('../core/key-buffer.js').Engine;
