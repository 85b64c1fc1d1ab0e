import type { Files } from '../published/subscription.js';
/** The names of its files. Chrome's store refuses a package with a second manifest.json. */
export declare const SNAPSHOT_FILES: Record<keyof Files, string>;
/** Which part of a version a client asks for at `url`, such as `base` for `base-0123.mset`. */
export declare function partAt(url: string): keyof Files;
/** Answers a client's request for `url` from the snapshot in `folder` of this extension. */
export declare function fetchPacked(folder: string, url: string): Promise<Response>;
