/* tslint:disable */
/* eslint-disable */

export class BloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    capacity(): number | undefined;
    clear(): void;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): BloomFilter;
    static explicit(bits: number, hashes: number, seed: bigint | null | undefined, metadata: string): BloomFilter;
    static fromBytes(bytes: Uint8Array): BloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    intersect(other: BloomFilter): void;
    memoryBytes(): number;
    merge(other: BloomFilter): void;
    rate(): number;
    similarity(other: BloomFilter): [jaccard: number, dice: number, hamming: number];
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class PartitionedBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bits(): number;
    capacity(): number | undefined;
    clear(): void;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): PartitionedBloomFilter;
    static fromBytes(bytes: Uint8Array): PartitionedBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    hashes(): number;
    info(): any;
    memoryBytes(): number;
    merge(other: PartitionedBloomFilter): void;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class ScalableBloomFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): ScalableBloomFilter;
    static fromBytes(bytes: Uint8Array): ScalableBloomFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    stages(): number;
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
