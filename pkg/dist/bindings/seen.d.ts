/* tslint:disable */
/* eslint-disable */

export class SeenSet {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    static create(ttl: number | null | undefined, capacity: number, rate: number, seed: bigint | null | undefined, metadata: string): SeenSet;
    delete(len: number): boolean;
    static fromBytes(bytes: Uint8Array): SeenSet;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    merge(other: SeenSet): void;
    rate(): number;
    /**
     * A time before 0 becomes 0: one more clock that has stepped back.
     */
    setTime(now: number): void;
    size(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    tombstones(): number;
    ttl(): number | undefined;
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
