/* tslint:disable */
/* eslint-disable */

export class InverseBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    /**
     * It meets every rate, and takes one so that it can be made like any other filter.
     */
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): InverseBloomFilter;
    static fromBytes(bytes: Uint8Array): InverseBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class StableBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    capacity(): number | undefined;
    clear(): void;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): StableBloomFilter;
    static fromBytes(bytes: Uint8Array): StableBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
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
