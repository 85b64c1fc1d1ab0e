/* tslint:disable */
/* eslint-disable */

export class StaticFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    applyPatch(patch: Uint8Array): void;
    static fromBytes(bytes: Uint8Array): StaticFilter;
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

export const engine: import('../core/key-buffer.js').Engine;
