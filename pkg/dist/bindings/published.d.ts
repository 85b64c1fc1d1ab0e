/* tslint:disable */
/* eslint-disable */

/**
 * The filter, and the length of its file. Computing that would bring in the writer of every kind.
 */
export class PublishedFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes the room of a patch, for a base that was loaded with `is_patched`.
     */
    applyPatch(address: number, len: number): void;
    /**
     * Takes the room of a base. If it `is_patched`, it must be a static filter.
     */
    static fromFile(address: number, len: number, is_patched: boolean): PublishedFilter;
    get(len: number): number | undefined;
    hasBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    /**
     * Its tables stay in the memory of its file.
     */
    memoryBytes(): number;
    rate(): number;
}

/**
 * The address of a batch's ends, which its answers follow.
 */
export function batch_address(): number;

/**
 * Takes it back unused.
 */
export function free_room(address: number, len: number): void;

/**
 * Returns the address of `len` zeros. JavaScript must give them back just once.
 */
export function reserve_room(len: number): number;

/**
 * Takes over some room as the place for keys.
 */
export function use_for_keys(address: number, len: number): void;

export const engine: import('../core/key-buffer.js').Engine;
