import { type AnyStructure } from '../load.js';
/** A file in pieces, each of which is valid only until the next is asked for. */
export type Pieces = AsyncIterable<Buffer>;
/** The content of a file, unpacked if its name ends in `.gz`. */
export declare function readPieces(path: string): Pieces;
/**
 * Reads a `.mset` file straight into its module, and stops past its declared length. Any other goes to
 * `loadOther`, but is cut soon after `otherBytes`.
 */
export declare function loadStream<Other>(stream: Pieces, loadOther: (file: Uint8Array) => Other, otherBytes?: number): Promise<AnyStructure | Other>;
/** `start`, and then `pieces`, to their end or until there are over `enough` bytes. */
export declare function gather(pieces: Pieces, start?: Buffer, enough?: number): Promise<Buffer>;
