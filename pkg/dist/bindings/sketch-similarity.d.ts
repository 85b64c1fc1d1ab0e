/* tslint:disable */
/* eslint-disable */
/**
 * What `typeof` says of an id, in the order of [`IdType`](maybeset::IdType), which files fix.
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
    static create(threshold: number, seed: bigint, metadata: Uint8Array | number[]): LshIndex;
    delete(id_len: number): boolean;
    static fromFile(address: number, len: number): LshIndex;
    info(): any;
    memoryBytes(): number;
    queryBloom(file: Uint8Array): Array<any>;
    queryMinHash(sketch: MinHash): Array<any>;
    rows(): number | undefined;
    threshold(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
}

export class MinHash {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    clear(): void;
    static create(size: number, seed: bigint, metadata: Uint8Array | number[]): MinHash;
    static fromFile(address: number, len: number): MinHash;
    info(): any;
    memoryBytes(): number;
    merge(other: MinHash): void;
    similarity(other: MinHash): number;
    size(): number;
    standardError(): number;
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
