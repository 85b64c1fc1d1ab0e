/** The platform's `fetch`, or a stand-in for it. */
export type Fetcher = (url: string, init?: RequestInit) => Promise<Response>;
/** Takes the pieces of a download. `announced` is the response's `Content-Length`, or 0. */
interface Receiver {
    append(piece: Uint8Array, announced: number): void;
}
/** Fetches a whole file, giving up as soon as it is known to be over `limit`. */
export declare function download(url: string | URL, init?: RequestInit, limit?: number, request?: Fetcher): Promise<Uint8Array>;
/** Like `download`, but passes each piece to `receiver` as it arrives. */
export declare function receive(receiver: Receiver, url: string | URL, init?: RequestInit, limit?: number, request?: Fetcher): Promise<void>;
export {};
