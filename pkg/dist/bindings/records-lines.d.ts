/* tslint:disable */
/* eslint-disable */

export class RecordSplitter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    hashes(): Uint8Array;
    keyEnds(): Uint32Array;
    keyless(): Uint32Array;
    keys(): Uint8Array;
    lines(): Float64Array;
    memoryBytes(): number;
    static ofLines(limit?: number | null): RecordSplitter;
    push(chunk: Uint8Array, is_last: boolean): void;
    spans(): Uint32Array;
    text(): Uint8Array;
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
