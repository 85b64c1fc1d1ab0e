import type { Cache } from './cache.js';
import type { Reader } from './reader.js';
export declare function fileUrlOf(path: string): URL;
export declare function diskReader(folder: URL): Reader;
/** A file for each key, which is replaced whole, so that processes can share `folder`. */
export declare function diskCache(folder: string): Promise<Cache>;
