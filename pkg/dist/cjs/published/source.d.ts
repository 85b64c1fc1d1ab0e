import { type Fetcher } from '../core/download.js';
/** The start of a URL. A scheme has two letters or more, and a Windows drive has one. */
export declare const URL_START: RegExp;
export interface Wanted {
    file: string;
    /** In bytes. Any more is `TOO_LARGE`. */
    limit: number;
    cache?: RequestCache | undefined;
    /** How many times the usual timeout it gets. */
    patience?: number;
}
export interface Source {
    /** The folder's URL, without its query. */
    address: string;
    query: string;
    /** In milliseconds. */
    timeout: number;
    read(wanted: Wanted): Promise<Uint8Array>;
}
interface WebOptions {
    fetch: Fetcher | undefined;
    init: RequestInit;
    timeout: number;
}
/** `place` is the folder, or its manifest. */
export declare function sourceAt(place: string | URL, options: WebOptions): Source;
/** Whether the host is slow or overloaded, which says nothing of the file. Asking again would not help. */
export declare function isUnavailable(error: unknown): boolean;
export {};
