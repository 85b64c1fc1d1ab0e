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
    static create(epsilon: number, delta: number, seed: bigint, metadata: Uint8Array | number[]): CountMinSketch;
    delta(): number;
    depth(): number;
    epsilon(): number;
    frequency(len: number): number;
    static fromFile(address: number, len: number): CountMinSketch;
    info(): any;
    memoryBytes(): number;
    merge(other: CountMinSketch): void;
    toBytes(): Uint8Array<ArrayBuffer>;
    width(): number;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
}

export class HyperLogLog {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    add(len: number): void;
    clear(): void;
    count(): number;
    static create(precision: number, seed: bigint, metadata: Uint8Array | number[]): HyperLogLog;
    static fromFile(address: number, len: number): HyperLogLog;
    info(): any;
    memoryBytes(): number;
    merge(other: HyperLogLog): void;
    precision(): number;
    standardError(): number;
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
     */
    writePart(address: number, len: number, start: number, file_len: number): void;
}

export class TopK {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    addTimes(len: number, times: number): void;
    add(len: number): void;
    clear(): void;
    static create(k: number, epsilon: number | null | undefined, seed: bigint, metadata: Uint8Array | number[]): TopK;
    epsilon(): number;
    static fromFile(address: number, len: number): TopK;
    info(): any;
    k(): number;
    list(): [key: Uint8Array<ArrayBuffer>, count: number][];
    maxError(): number;
    memoryBytes(): number;
    merge(other: TopK): void;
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
