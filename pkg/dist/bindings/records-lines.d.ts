/* tslint:disable */
/* eslint-disable */

export class RecordSplitter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    keyEnds(): Uint32Array;
    keys(): Uint8Array;
    lines(): Float64Array;
    memoryBytes(): number;
    static ofLines(limit?: number | null): RecordSplitter;
    /**
     * Takes the `len` bytes in the key buffer.
     */
    push(len: number, is_last: boolean): void;
    spans(): Uint32Array;
    text(): Uint8Array;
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
