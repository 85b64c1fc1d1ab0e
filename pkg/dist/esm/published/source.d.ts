import type { Reader } from './reader.js';
import { type WebOptions } from './web.js';
/** The start of a URL. A scheme has two letters or more, and a Windows drive has one. */
export declare const URL_START: RegExp;
export interface Source extends Reader {
    /** The folder's URL, without its query. */
    address: string;
    query: string;
    /** In milliseconds. */
    timeout: number;
}
/** The URL of the folder at `place`, which is that or its manifest. Its path ends with a slash. */
export declare function folderUrl(place: string | URL): URL;
/** The name that a folder at `url` is taken to have. At the root of a host, it is empty. */
export declare function lastSegment({ pathname }: URL): string;
export declare function sourceAt(url: URL, options: WebOptions): Source;
