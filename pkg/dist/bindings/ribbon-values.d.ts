/* tslint:disable */
/* eslint-disable */

export class ExactSet {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static fromBytes(bytes: Uint8Array): ExactSet;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class ExactSetBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addAbsentBatch(count: number): void;
    addBatch(count: number): void;
    add(len: number): void;
    build(): ExactSet;
    static create(rate: number, seed: bigint | null | undefined, metadata: string): ExactSetBuilder;
    memoryBytes(): number;
}

export class StaticMap {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static fromBytes(bytes: Uint8Array): StaticMap;
    get(len: number): number | undefined;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    valueBits(): number;
}

export class StaticMapBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * There is one of `values` for each key of the batch.
     */
    addBatch(values: Uint32Array | number[]): void;
    add(len: number, value: number): void;
    build(): StaticMap;
    static create(rate: number, seed: bigint | null | undefined, metadata: string, bits?: number | null): StaticMapBuilder;
    memoryBytes(): number;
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
