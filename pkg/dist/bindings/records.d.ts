/* tslint:disable */
/* eslint-disable */

/**
 * Whole keys. JavaScript's `Set` needs them as strings, and stops at 2²⁴.
 */
export class KeySet {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addBatch(count: number): void;
    static create(): KeySet;
    hasBatch(count: number): void;
    memoryBytes(): number;
}

export class RecordSplitter {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    hashWith(seeds: BigUint64Array | bigint[]): void;
    hashes(): Uint8Array;
    keyEnds(): Uint32Array;
    keyless(): Uint32Array;
    keys(): Uint8Array;
    line(): number;
    lines(): Float64Array;
    memoryBytes(): number;
    static ofColumn(table: { delimiter: string, index: number, width: number, line: number, names: string[], isSole: boolean, hasQuotes: boolean, doubtsQuotes: boolean, isFeed: boolean }): RecordSplitter;
    static ofField(path: string): RecordSplitter;
    static ofLines(limit?: number | null): RecordSplitter;
    push(chunk: Uint8Array, is_last: boolean): void;
    readNumbers(): void;
    resume(line: number, state: number): void;
    spans(): Uint32Array;
    state(): number;
    text(): Uint8Array;
    unfinishedBytes(): number;
}

/**
 * The address of a batch's ends, which its answers follow.
 */
export function batch_address(): number;

export function delimiters(): string;

/**
 * Turns the ends of `count` strings, which were encoded as one, from UTF-16 units into bytes. Returns
 * `false` if the end of one string and the start of the next have formed a surrogate pair.
 */
export function find_ends(count: number): boolean;

export function foldedName(name: string): string;

/**
 * Takes it back unused.
 */
export function free_room(address: number, len: number): void;

export function jsonShape(start: Uint8Array, is_all: boolean, path: string): 'unknown' | 'lines' | [items: Uint8Array, path: string];

/**
 * `line` is where the key is, for an error.
 */
export function numberKey(key: string, line: number): string;

/**
 * Returns the address of `len` zeros. JavaScript must give them back just once.
 */
export function reserve_room(len: number): number;

/**
 * Up to `limit` rows from the start of a table.
 */
export function sampleRows(text: string, delimiter: number, has_quotes: boolean, limit: number): [cells: string[], bytes: number, lines: number][];

/**
 * Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
 */
export function spell_integers(count: number): void;

/**
 * Takes over some room as the place for keys.
 */
export function use_for_keys(address: number, len: number): void;

export const engine: import('../core/key-buffer.js').Engine;
