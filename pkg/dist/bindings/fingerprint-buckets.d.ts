/* tslint:disable */
/* eslint-disable */

export class CuckooFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    bucketSize(): number;
    capacity(): number;
    clear(): void;
    count(len: number): number;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string, bucket_size?: number | null): CuckooFilter;
    delete(len: number): boolean;
    static fromBytes(bytes: Uint8Array): CuckooFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class DLeftCountingFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    count(len: number): number;
    static create(capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): DLeftCountingFilter;
    delete(len: number): boolean;
    static fromBytes(bytes: Uint8Array): DLeftCountingFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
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
