import type { KeyBuffer } from './key-buffer.js';
import { type Bytes } from './keys.js';
type Room = [address: number, length: number];
/** Collects a file in a module's memory, so that a structure can take ownership of it with no copy. */
export declare class IncomingFile {
    #private;
    constructor(module: KeyBuffer);
    /** Adds the next `piece`. `announced` is the length that the file's source expects it to have. */
    append(piece: Uint8Array, announced?: number): void;
    /** Returns the address and length for a Rust function that takes ownership, and empties this file. */
    handOver(): Room;
    /** Frees the file's memory, unless it was handed over. */
    free(): void;
}
/** Copies `file` into a module, unless it is there already, for a Rust function that takes ownership. */
export declare function handOver(module: KeyBuffer, file: Bytes | IncomingFile): Room;
/** The bytes of a file that a caller passed. */
export declare function fileBytes(file: Bytes): Uint8Array;
export {};
