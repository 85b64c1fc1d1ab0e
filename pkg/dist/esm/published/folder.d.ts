import type { Cache } from './cache.js';
import { type Manifest } from './manifest.js';
import type { Wanted } from './reader.js';
import type { Source } from './source.js';
/** What `bytes` hold, or `undefined` if they are not the file that was wanted. */
export type Check<Value> = (bytes: Uint8Array) => Promise<Value | undefined>;
/** A published folder, as a client reads it. */
export interface Folder {
    source: Source;
    /** With none, signatures are not checked. */
    keys: CryptoKey[];
    /** The name that its manifest must have, if it has one. */
    name: string | undefined;
    /** The option `cacheDir`. */
    disk: Cache | undefined;
}
/** Reads a file that the manifest vouches for. If that fails, it tries once more past any cache. */
export declare function readChecked<Value>({ source, keys }: Folder, wanted: Wanted, check: Check<Value>): Promise<Value>;
/**
 * Refuses another folder's manifest, which the same key may have signed. One with no name may be of
 * any folder, so it will do only until a named one has been `held`.
 */
export declare function checkName({ name }: Folder, { folderName }: Manifest, held?: Manifest): void;
