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
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): SharedBloomFilter;
    static fromBuffer(bytes: Uint8Array): SharedBloomFilter;
    static fromBytes(bytes: Uint8Array): SharedBloomFilter;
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
