import type { KeyBuffer } from './key-buffer.js';
import { type Bytes } from './keys.js';
type Room = [address: number, length: number];
/** The most bytes that a file with this `header` may have, or 0 if it is not of the format. */
export type LengthOf = (header: DataView) => number;
/** The length that follows `magic`. */
export declare function declaredLength(header: DataView, magic?: number): number;
/** Collects a file in a module's memory, so that a structure can take ownership of it with no copy. */
export declare class IncomingFile {
    #private;
    constructor(module: KeyBuffer, lengthOf?: LengthOf);
    /** Adds the next `piece`. Returns `true` once the file is known to be wrong; loading it says how. */
    append(piece: Uint8Array): boolean;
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
