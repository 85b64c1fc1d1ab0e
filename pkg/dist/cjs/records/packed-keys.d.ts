import { type Packed } from '../core/batches.js';
import type { KeyBuffer } from '../core/key-buffer.js';
/** Keys end to end. Any `addMany` or `hasMany` takes them, and copies a whole batch at once. */
export declare class PackedKeys implements Iterable<Uint8Array>, Packed {
    readonly bytes: Uint8Array;
    /** Where each key ends in `bytes`. */
    readonly ends: Uint32Array;
    constructor(bytes: Uint8Array, ends: Uint32Array);
    get length(): number;
    at(index: number): Uint8Array;
    /** A copy of those whose place in `answers` is not 0. */
    where(answers: Uint8Array): PackedKeys;
    [Symbol.iterator](): Iterator<Uint8Array>;
    writeBatches(buffer: KeyBuffer, consume: (count: number) => void): void;
    private start;
}
