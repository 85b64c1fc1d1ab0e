/* tslint:disable */
/* eslint-disable */

export class StaticBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addAbsentBatch(count: number): void;
    addBatch(count: number): void;
    /**
     * Adds keys that are hashed already, at eight bytes each.
     */
    addHashes(hashes: Uint8Array, are_absent: boolean): void;
    add(len: number): void;
    buildBase(): StaticFilter;
    build(): StaticFilter;
    static create(rate: number, seed: bigint, metadata: Uint8Array | number[]): StaticBuilder;
    hashes(): Uint8Array;
    memoryBytes(): number;
    seed(): bigint;
}

export class StaticFilter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    applyPatch(address: number, len: number): void;
    createPatch(base: StaticBuilder, current: StaticBuilder): Uint8Array<ArrayBuffer>;
    excludesAbsentKeys(base: StaticBuilder): boolean;
    static fromFile(address: number, len: number): StaticFilter;
    hasBatch(count: number): void;
    hasHashBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    memoryBytes(): number;
    rate(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
}

/**
 * The address of a batch's ends, which its answers follow.
 */
export function batch_address(): number;

/**
 * Turns the ends of `count` strings, which were encoded as one, from UTF-16 units into bytes. Returns
 * `false` if the end of one string and the start of the next have formed a surrogate pair.
 */
export function find_ends(count: number): boolean;

/**
 * Takes it back unused.
 */
export function free_room(address: number, len: number): void;

/**
 * Returns the address of `len` zeros. JavaScript must give them back just once.
 */
export function reserve_room(len: number): number;

/**
 * Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
 */
export function spell_integers(count: number): void;

/**
 * Takes over some room as the place for keys.
 */
export function use_for_keys(address: number, len: number): void;

export const engine: import('../core/key-buffer.js').Engine;
