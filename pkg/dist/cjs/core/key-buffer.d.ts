import { type Content, type Key, type Keys } from './keys.js';
/**
 * Strings up to this length are encoded by a loop, since a call to `encodeInto` costs as much as looping
 * over 24 characters in Node, and hundreds in Chromium. Storing four bytes at a time is no faster.
 */
export declare const LOOP_LENGTH: number;
/** Starts a module on the first call, and returns its key buffer. Each module exports one. */
export type Engine = () => KeyBuffer;
/** A function of the module that takes ownership of memory that `reserve` allocated. */
export type TakeRoom = (address: number, length: number) => void;
/** Gives access to one module's memory, and manages the buffer in it to which keys are written. */
export declare class KeyBuffer {
    #private;
    readonly memory: WebAssembly.Memory;
    readonly batchAddress: number;
    /** Allocates `length` bytes, and returns their address. Release them or hand them over exactly once. */
    readonly reserve: (length: number) => number;
    readonly release: TakeRoom;
    /** The arguments come from the exports of keys.rs and room.rs in bindings/wasm/src. */
    constructor(memory: WebAssembly.Memory, batchAddress: number, reserve: (length: number) => number, release: TakeRoom, useForKeys: TakeRoom);
    /** A fast path of `writeBatches` for integers. Returns `false` if it cannot handle `keys`. */
    writeIntegers?(keys: Keys, consume: (count: number) => void): boolean;
    /**
     * Turns a batch's ends from UTF-16 units into bytes, or returns `false`. It exists where any strings
     * are best encoded together, and not only ASCII ones.
     */
    readonly findEnds?: (count: number) => boolean;
    /** Writes one key, and returns its length. */
    write(key: Key): number;
    /** Returns how many bytes were written. */
    writeAt(bytes: Uint8Array, offset: number, content: Content): number;
    /** Writes `text` as UTF-8 with the platform's encoder, and returns the number of bytes. */
    encode(bytes: Uint8Array, offset: number, text: string): number;
    /** A view of the key buffer, grown if needed to fit a string or bytes of `length`. */
    room(length: number): Uint8Array;
    /** A view of the module's memory, valid until the next call into the module. */
    view(address: number, length: number): Uint8Array;
}
/** The text or bytes of `key`. Throws if `key` has the wrong type or is too long. */
export declare function checkedContent(key: Key): Content;
