import type { MaybesetError } from '../core/errors.js';
import { BlocklistClient, type Lookup } from '../published/index.js';
import type { ListSource } from './settings.js';
/** The blocklist at one address. It matches no URL until it is loaded from the cache or the network. */
export declare class List {
    readonly source: ListSource;
    /** Resolves once the cached list is loaded, or else when the first download starts. */
    readonly ready: Promise<unknown>;
    client: BlocklistClient | undefined;
    private opening;
    constructor(source: ListSource);
    /** When the version in use was published, in milliseconds. */
    get version(): number | undefined;
    /** Downloads what has changed. Returns the error if the update fails or is refused. */
    refresh(): Promise<MaybesetError | undefined>;
    /** Queries the local filter. A URL that cannot be checked counts as a hit, to be safe. */
    matches(url: string): boolean;
    /** Confirms a hit with the list's server. An error or a timeout gives the verdict `'unconfirmed'`. */
    lookup(url: string): Promise<Lookup>;
    /** Whether the local filter matches every URL of `host`. This may be a false positive. */
    matchesWholeHost(host: string): boolean;
    /** Whether every URL of `host` is confirmed to be listed. */
    listsWholeHost(host: string): Promise<boolean>;
    private open;
    private load;
}
