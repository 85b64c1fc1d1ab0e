import { KeyBuffer, type TakeRoom } from './key-buffer.js';
import type { Content, Key, Keys } from './keys.js';
/** Encodes strings with `Buffer` or utf8.wat, and lets Rust turn a `Uint32Array` into decimal text. */
export declare class FastKeyBuffer extends KeyBuffer {
    #private;
    /** The arguments come from the exports of keys.rs and room.rs in bindings/wasm/src. */
    constructor(memory: WebAssembly.Memory, batchAddress: number, reserve: (length: number) => number, release: TakeRoom, useForKeys: TakeRoom, formatIntegers: (count: number) => void, findEnds: (count: number) => boolean);
    write(key: Key): number;
    writeIntegers(keys: Keys, consume: (count: number) => void): boolean;
    writeAt(bytes: Uint8Array, offset: number, content: Content): number;
    encode(bytes: Uint8Array, offset: number, text: string): number;
    view(address: number, length: number): Uint8Array;
}
