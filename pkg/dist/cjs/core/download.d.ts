import { MaybesetError } from './errors.js';
/** The platform's `fetch`, or a stand-in for it. @inline */
export type Fetcher = (url: string, init?: RequestInit) => Promise<Response>;
/** Gives the next piece of a body, or `undefined` at its end. */
export type Pieces = () => Promise<Uint8Array | undefined>;
/** Takes the pieces of a download, and returns `true` if it wants no more. */
interface Receiver {
    append(piece: Uint8Array): boolean | undefined;
}
/** Fetches a whole file, giving up as soon as it is known to be over `limit`. */
export declare function download(url: string | URL, init?: RequestInit, limit?: number, request?: Fetcher): Promise<Uint8Array>;
/** Like `download`, but passes each piece to `receiver` as it arrives. */
export declare function receive(receiver: Receiver, url: string | URL, init?: RequestInit, limit?: number, request?: Fetcher, unpack?: (body: Pieces, urls: string) => Promise<Pieces>): Promise<void>;
export declare function fetchFailure(url: string | URL, cause: unknown, status?: number, excerpt?: string): MaybesetError;
export {};
