import { type KeyBuffer } from './key-buffer.js';
import { type Keys } from './keys.js';
/** A batch ends once its keys' total length exceeds this, so long keys do not need a huge buffer. */
export declare const BATCH_LENGTH: number;
/** Keys that are already bytes, end to end, and copy themselves into a module a batch at a time. */
export interface Packed {
    length: number;
    writeBatches(buffer: KeyBuffer, consume: (count: number) => void): void;
}
/** `instanceof` would miss those from another copy of the package, such as its CommonJS build. */
export declare function isPacked(keys: Keys): keys is Keys & Packed;
/** Writes `keys` a batch at a time, calling `consume` with the number in each. */
export declare function writeBatches(buffer: KeyBuffer, keys: Keys, consume: (count: number) => void): void;
/** Writes `keys` a batch at a time, and gathers the answers that `ask` leaves in the module. */
export declare function gatherAnswers(buffer: KeyBuffer, keys: Keys, ask: (count: number) => void): Uint8Array<ArrayBuffer>;
/** A view of where each key of a batch ends, valid until the next call into the module. */
export declare function batchEnds({ memory, batchAddress }: KeyBuffer, count: number): Uint32Array;
/** Likewise, a view of a batch's answers, which follow the ends. */
export declare function batchAnswers(buffer: KeyBuffer, count: number): Uint8Array;
