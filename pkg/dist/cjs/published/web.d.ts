import { type Fetcher } from '../core/download.js';
import type { Reader } from './reader.js';
export interface WebOptions {
    fetch: Fetcher | undefined;
    init: RequestInit;
    timeout: number;
}
/** Whether the host is slow or overloaded, which says nothing of the file. Asking again would not help. */
export declare function isUnavailable(error: unknown): boolean;
export declare function webReader(folder: URL, { fetch: request, init, timeout }: WebOptions): Reader;
