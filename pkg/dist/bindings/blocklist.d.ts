/* tslint:disable */
/* eslint-disable */
/**
 * The names of [`UrlEntryKind`], in its order, which files fix. A range has `add_range`.
 */

export type EntryKind = "plain" | "rule" | "importantRule" | "exception" | "prefixException" | "prefixRule" | "importantPrefixRule" | "page" | "exemption" | "allow" | "patternRule" | "importantPatternRule" | "patternException" | "importantPatternException";

export class UrlBlocklist {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    applyPatch(address: number, len: number): void;
    createPatchFromKeys(base_keys: Uint8Array, current: UrlBlocklistBuilder): Uint8Array<ArrayBuffer>;
    createPatch(base: UrlBlocklistBuilder, current: UrlBlocklistBuilder): Uint8Array<ArrayBuffer>;
    static fromFile(address: number, len: number): UrlBlocklist;
    hasAllowed(): boolean;
    hasKnownGood(): boolean;
    /**
     * A parsed URL fails only for lack of memory, and is then flagged. A `Result` would slow each call.
     */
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

export class UrlBlocklistBuilder {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    addKnownGood(len: number): void;
    /**
     * The key is an address as a URL has it: `192.0.2.0`, `[2001:db8::]`, or a URL of that host.
     */
    addRange(len: number, prefix_bits: number): void;
    add(kind: EntryKind, len: number): void;
    baseKeys(): Uint8Array<ArrayBuffer>;
    build(): UrlBlocklist;
    static create(rate: number, seed: bigint, metadata: Uint8Array | number[]): UrlBlocklistBuilder;
    endList(): void;
    endNamedList(): Uint8Array;
    memoryBytes(): number;
    /**
     * The key is a URL, a space and a pattern.
     */
    patternMatches(len: number): boolean;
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
 * The key is a host. If it is an IP address, this gives its 128 bits.
 */
export function parseAddress(len: number): bigint | undefined;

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
