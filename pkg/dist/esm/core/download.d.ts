/** Fetches a whole file, giving up as soon as it is known to be over the limit. */
export declare function download(url: string | URL, init?: RequestInit): Promise<Uint8Array>;
