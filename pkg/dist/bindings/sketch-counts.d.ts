/* tslint:disable */
/* eslint-disable */

export class CountMinSketch {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    addTimes(len: number, times: number): void;
    add(len: number): void;
    clear(): void;
    static create(epsilon: number, delta: number, seed: bigint | null | undefined, metadata: string): CountMinSketch;
    delta(): number;
    depth(): number;
    epsilon(): number;
    frequency(len: number): number;
    static fromBytes(bytes: Uint8Array): CountMinSketch;
    info(): any;
    memoryBytes(): number;
    merge(other: CountMinSketch): void;
    toBytes(): Uint8Array<ArrayBuffer>;
    width(): number;
}

export class HyperLogLog {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    clear(): void;
    count(): number;
    static create(precision: number, seed: bigint | null | undefined, metadata: string): HyperLogLog;
    static fromBytes(bytes: Uint8Array): HyperLogLog;
    info(): any;
    memoryBytes(): number;
    merge(other: HyperLogLog): void;
    precision(): number;
    standardError(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class TopK {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    addTimes(len: number, times: number): void;
    add(len: number): void;
    clear(): void;
    static create(k: number, epsilon: number | null | undefined, seed: bigint | null | undefined, metadata: string): TopK;
    epsilon(): number;
    static fromBytes(bytes: Uint8Array): TopK;
    info(): any;
    k(): number;
    list(): [key: Uint8Array<ArrayBuffer>, count: number][];
    maxError(): number;
    memoryBytes(): number;
    merge(other: TopK): void;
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
