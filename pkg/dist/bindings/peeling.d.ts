/* tslint:disable */
/* eslint-disable */

export class BinaryFuseBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    build(): BinaryFuseFilter;
    static create(rate: number, seed: bigint | null | undefined, metadata: string): BinaryFuseBuilder;
    memoryBytes(): number;
}

export class BinaryFuseFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static fromBytes(bytes: Uint8Array): BinaryFuseFilter;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class XorBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    build(): XorFilter;
    static create(rate: number, seed: bigint | null | undefined, metadata: string): XorBuilder;
    memoryBytes(): number;
}

export class XorFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static fromBytes(bytes: Uint8Array): XorFilter;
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
