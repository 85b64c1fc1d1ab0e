/* tslint:disable */
/* eslint-disable */
/**
 * What `typeof` says of an id.
 */

export type IdTypeOf = "string" | "object" | "number" | "bigint";

export class LshIndex {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBloom(id_len: number, id_type: IdTypeOf, file: Uint8Array): void;
    addMinHash(id_len: number, id_type: IdTypeOf, sketch: MinHash): void;
    bands(): number | undefined;
    clear(): void;
    static create(threshold: number, seed: bigint | null | undefined, metadata: string): LshIndex;
    delete(id_len: number): boolean;
    static fromBytes(bytes: Uint8Array): LshIndex;
    info(): any;
    memoryBytes(): number;
    queryBloom(file: Uint8Array): Array<any>;
    queryMinHash(sketch: MinHash): Array<any>;
    rows(): number | undefined;
    threshold(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
}

export class MinHash {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    clear(): void;
    static create(size: number, seed: bigint | null | undefined, metadata: string): MinHash;
    static fromBytes(bytes: Uint8Array): MinHash;
    info(): any;
    memoryBytes(): number;
    merge(other: MinHash): void;
    similarity(other: MinHash): number;
    size(): number;
    standardError(): number;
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
