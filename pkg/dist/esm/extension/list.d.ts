import type { MaybesetError } from '../core/errors.js';
import { BlocklistClient, type Lookup, type Verdict } from '../published/blocklist/client.js';
import type { ListSource } from './settings.js';
/** A lookup by the guard. The verdict `'expired'` means that the list may no longer call any URL safe. */
export type GuardLookup = Lookup<Verdict | 'expired'>;
/** The blocklist at one address. It matches no URL until it is loaded. */
export declare class List {
    readonly source: ListSource;
    /** Resolves once the cached list or else the snapshot is loaded, if there is one. It needs no network. */
    readonly ready: Promise<unknown>;
    client: BlocklistClient | undefined;
    /** Whether the cache had no usable version, so that any version in use is only the snapshot. */
    needsDownload: boolean;
    private isOnline;
    private nextRenewal;
    private opening;
    constructor(source: ListSource);
    /** When the version in use was published, in milliseconds. */
    get version(): number | undefined;
    /** Whether the version in use has expired, and was published with `--fail-closed`. */
    get isExpired(): boolean;
    /** Downloads what has changed. Returns the error if the update fails or is refused. */
    refresh(): Promise<MaybesetError | undefined>;
    /** Queries the local filter. A URL that cannot be checked, as by an expired list, counts as a hit. */
    matches(url: string): boolean;
    /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
    lookup(url: string): Promise<GuardLookup>;
    /** Whether the local filter matches every URL of `host`. This may be a false positive. */
    matchesWholeHost(host: string): boolean;
    /** Whether every URL of `host` is confirmed to be listed. */
    listsWholeHost(host: string): Promise<boolean>;
    private confirm;
    private open;
    private load;
    /** The client asks only if its cache will not do, and checks the answer as it does a download. */
    private fetchOffline;
}
