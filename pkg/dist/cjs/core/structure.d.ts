import { type Binding } from './handle.js';
import { Owner } from './owner.js';
/** What `info()` tells of every structure. */
export interface StructureInfo {
    /** The kind that marks its file, such as `'static'` or `'bloom'`. */
    kind: string;
    /** How many keys it holds: exact where the structure can know, otherwise an estimate. */
    count: number;
    /** The length of `toBytes()`. */
    byteLength: number;
    /** The seed of its hash; a bigint only if it is beyond the safe integers. */
    seed: number | bigint;
    /** The `metadata` option that the structure was made with, if any. */
    metadata: string | undefined;
}
export interface StructureBinding extends Binding {
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Writes part of the file to `address`. Foreign filters and `small` modules lack this. */
    writePart?(address: number, length: number, start: number, fileLength: number): void;
    info(): [kind: Uint8Array, count: number, byteLength: number, seed: bigint, metadata: Uint8Array];
}
/** Types a client's binding as a `StructureBinding`, though it lacks `toBytes`: it is never saved. */
export type Unsaved<Binding> = Binding & StructureBinding;
/** Anything that saves to a `.mset` file. */
export declare abstract class Structure extends Owner {
    protected constructor(create: () => StructureBinding);
    /** Saves it, as the bytes of a `.mset` file. */
    toBytes(): Uint8Array<ArrayBuffer>;
    /** Saves it as base64, for stores that hold only text. */
    toJSON(): string;
    /** Its kind, count, size and settings. */
    info(): StructureInfo;
}
