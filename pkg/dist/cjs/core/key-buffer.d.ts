import { type Content, type Key, type Keys } from './keys.js';
import { TextEncoder } from './text.js';
export declare const encoder: InstanceType<typeof TextEncoder>;
/** Starts a module on the first call, and returns its key buffer. Each module exports one. */
export type Engine = () => KeyBuffer;
/** The place in one module's memory where its keys are put. */
export declare class KeyBuffer {
    #private;
    readonly memory: WebAssembly.Memory;
    readonly batchAddress: number;
    /** Whether writing a batch's keys one by one beats encoding them in one call. */
    readonly prefersSingleKeys?: boolean;
    /** Takes what src/wasm/keys.rs exports. */
    constructor(memory: WebAssembly.Memory, batchAddress: number, reserve: (length: number) => number);
    /** Writes `keys` as `writeBatches` would, if they are integers that it has a faster way for. */
    writeIntegers?(keys: Keys, consume: (count: number) => void): boolean;
    /** Writes one key, and returns its length. */
    write(key: Key): number;
    /** Returns how many bytes were written. */
    writeAt(bytes: Uint8Array, offset: number, content: Content): number;
    /** A view with room for content of `length`. Memory that grows leaves older views empty. */
    room(length: number): Uint8Array;
}
/** What `key` stands for, unless it is no key or too long. */
export declare function checkedContent(key: Key): Content;
