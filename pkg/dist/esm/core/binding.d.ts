import type { Bytes } from './keys.js';
/** The type of a class's `fromBytes`. @inline */
export interface FromBytes<T> {
    /** Loads a file. Throws if the file is truncated, damaged or of another kind. */
    (bytes: Bytes): T;
}
/** The type of a class's `fromJSON`. @inline */
export interface FromJSON<T, Options extends unknown[]> {
    /** Loads the string that `toJSON()` returned. */
    (base64: string, ...options: Options): T;
}
/** The type of a class's `fetch`. @inline */
export interface Fetch<T, Options extends unknown[]> {
    /** Downloads a file and loads it. `init` goes to the platform's `fetch`. */
    (url: string | URL, init?: RequestInit, ...options: Options): Promise<T>;
}
export declare function decoding<T, Options extends unknown[]>(fromBytes: (bytes: Bytes, ...options: Options) => T): FromJSON<T, Options>;
