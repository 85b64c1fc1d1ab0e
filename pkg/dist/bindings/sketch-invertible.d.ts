/* tslint:disable */
/* eslint-disable */

export class InvertibleBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    capacity(): number;
    cells(): number;
    clear(): void;
    static create(capacity: number, max_key_bytes: number, seed: bigint | null | undefined, metadata: string): InvertibleBloomFilter;
    decode(): [Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[], boolean];
    delete(len: number): void;
    static fromBytes(bytes: Uint8Array): InvertibleBloomFilter;
    info(): any;
    maxKeyBytes(): number;
    memoryBytes(): number;
    subtract(other: InvertibleBloomFilter): void;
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
