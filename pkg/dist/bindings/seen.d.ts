/* tslint:disable */
/* eslint-disable */

export class SeenExchange {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static create(): SeenExchange;
    receive(set: SeenSet, reply: Uint8Array): void;
    request(set: SeenSet): Uint8Array<ArrayBuffer> | undefined;
}

export class SeenSet {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addAt(len: number, at: number): boolean;
    addBatch(count: number): void;
    add(len: number): boolean;
    capacity(): number;
    clear(): void;
    static create(seed: bigint, metadata: Uint8Array | number[]): SeenSet;
    delete(len: number): boolean;
    discard(other: SeenSet): void;
    erase(): void;
    static fromFile(address: number, len: number): SeenSet;
    hasBatch(count: number): void;
    hasHashBatch(count: number): void;
    has(len: number): boolean;
    info(): any;
    isErased(): boolean;
    memoryBytes(): number;
    mergeErasures(other: SeenSet): void;
    merge(other: SeenSet): void;
    /**
     * In UTF-8, and empty for a guest.
     */
    owner(): Uint8Array;
    prune(): void;
    rate(): number;
    respond(request: Uint8Array): Uint8Array<ArrayBuffer>;
    revision(): number;
    /**
     * The name comes as a key does.
     */
    setDevice(len: number): void;
    /**
     * Changes the options that are given. An infinite ttl is none.
     */
    setOptions(ttl?: number | null, capacity?: number | null, rate?: number | null): void;
    /**
     * The name comes as a key does, and is UTF-8.
     */
    setOwner(len: number, is_guest: boolean): void;
    /**
     * A time before 0 becomes 0: one more clock that has stepped back.
     */
    setTime(now: number): void;
    size(): number;
    takeOptions(other: SeenSet): void;
    toBytes(): Uint8Array<ArrayBuffer>;
    tombstones(): number;
    ttl(): number | undefined;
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
