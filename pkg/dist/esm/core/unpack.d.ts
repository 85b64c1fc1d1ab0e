import type { Pieces } from './download.js';
/** The content of a `body` from `url`, if that names a `.gz` which `fetch` has not already unpacked. */
export declare function unpacked(body: Pieces, url: string): Promise<Pieces>;
