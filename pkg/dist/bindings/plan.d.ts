/* tslint:disable */
/* eslint-disable */

/**
 * The checksum of a file that is written in pieces. It is here so that only Node pays for it.
 */
export class Checksum {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static create(): Checksum;
    /**
     * The last bytes of the file.
     */
    finish(): Uint8Array;
    update(piece: Uint8Array | number[]): void;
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

export function kindOf(file_start: Uint8Array | number[]): string | undefined;

export function plan(capacity: number, rate: number): any;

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
