/// <reference lib="esnext.disposable" preserve="true" />
import type { Fetcher } from '../core/download.js';
import { MaybesetError } from '../core/errors.js';
import type { FilterInfo } from '../core/filter.js';
/** The options of every client's `open`. */
export interface ClientOptions {
    /**
     * The line that `maybeset keygen` printed, or several while keys change. Whatever none of them has
     * signed is `UNTRUSTED`. To open a folder unchecked, leave this out: `undefined` is an error.
     */
    publicKey?: string | readonly string[];
    /**
     * The name that the publisher gave the folder. With `publicKey`, the default is the last segment of the
     * address. A folder with another name is `UNTRUSTED`.
     */
    folderName?: string | undefined;
    /**
     * Milliseconds between refreshes in the background, or `Infinity` for none. The default is the lesser of
     * 30 minutes and a quarter of the version's lifetime.
     */
    refreshEvery?: number | undefined;
    /** Gets the promise of each background refresh. In Workers, give the platform's `waitUntil`. */
    waitUntil?: ((work: Promise<unknown>) => unknown) | undefined;
    /** Makes the requests, in place of the platform's `fetch`. */
    fetch?: Fetcher | undefined;
    /** Goes to `fetch` with each request, for headers, credentials or a signal. */
    init?: RequestInit | undefined;
    /**
     * Milliseconds to wait for one file. A base or a patch gets 30 times as long. The default is 10,000,
     * and for `ShardedFilter` 60,000.
     */
    timeout?: number | undefined;
    /** In Node, a folder that keeps the last good version, to start from while the host is down. */
    cacheDir?: string | undefined;
    /** With `false`, `open` uses a cached version without waiting for a later one. The default is `true`. */
    refresh?: boolean | undefined;
}
/** What `info()` tells of the version that a client holds. */
export interface ClientInfo extends FilterInfo {
    /** When the publisher last ran. */
    publishedAt: Date;
    /** When it should have run again. */
    expiresAt: Date;
    /** Whether it has expired, or is dated over a day in the future. */
    stale: boolean;
    /** Whether its queries throw `EXPIRED` after `expiresAt`. Otherwise a stale version still answers. */
    failClosed: boolean;
    /** Whether its signature was checked. That needs the option `publicKey`. */
    verified: boolean;
    /** The name that the publisher gave the folder, if any. */
    folderName: string | undefined;
    /** Why the last refresh failed, or refused what it found. */
    lastError: MaybesetError | undefined;
}
/** What the clients of published folders share. */
export declare abstract class PublishedClient {
    protected constructor(subscription: object);
    /**
     * Downloads what has changed now, and says whether there was a later version. After an error, or an
     * older version, it keeps what it has, and `info().lastError` says why.
     */
    refresh(): Promise<boolean>;
    /** Stops its downloads and refreshes, and gives its memory back. Any later use is `DISPOSED`. The cache stays. */
    free(): void;
    /** Calls `free()` at the end of a `using` block. */
    [Symbol.dispose](): void;
}
