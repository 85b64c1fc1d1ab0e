import type { Urls } from '../../blocklist/lookup.js';
import { type ClientInfo, type ClientOptions, PublishedClient } from '../client.js';
/**
 * `'safe'`: not listed. `'listed'`: confirmed. `'unconfirmed'`: flagged, and very likely listed, but
 * the confirmation could not be had.
 */
export type Verdict = 'safe' | 'listed' | 'unconfirmed';
/** What {@link BlocklistClient.lookup} tells of a URL. */
export interface Lookup<V = Verdict> {
    /** Whether it is listed. */
    verdict: V;
    /** The names of the feeds that are confirmed to list it, in order. Unnamed feeds are left out. */
    lists: string[];
    /** The entry that matched, such as `bad.example` or `files.example/virus.exe`, unless it is safe. */
    matched: string | undefined;
    /** Whether the list that answered is out of date. */
    stale: boolean;
}
/**
 * Keeps a published blocklist current, checks URLs locally, and confirms hits.
 *
 * @example
 * const client = await BlocklistClient.open('https://lists.example/malware/', { publicKey });
 * await client.verify('https://bad.example/'); // 'safe', 'listed' or 'unconfirmed'
 */
export declare class BlocklistClient extends PublishedClient {
    /**
     * Loads the list that `maybeset blocklist publish` wrote to the folder at a URL or, outside browsers,
     * a path. If a list is cached and no better one can be had, it starts with that.
     */
    static open(urlOrPath: string | URL, options?: ClientOptions): Promise<BlocklistClient>;
    private get list();
    /** `false` means that `url` is certainly not listed, and `true` that it very likely is. */
    has(url: string | URL): boolean;
    /** Answers for each of `urls` in order, 0 for "no" and 1 for "very likely". */
    hasMany(urls: Urls): Uint8Array<ArrayBuffer>;
    /**
     * Settles whether `url` is listed, by which feeds and by what entry. A local "no" sends nothing, and
     * a hit sends only a short prefix of a hash. A hit that cannot be checked is `'unconfirmed'`.
     */
    lookup(url: string | URL): Promise<Lookup>;
    /**
     * A lookup for each of `urls` in order, which downloads each bucket once. One that is not a URL has the
     * verdict `'invalid'`.
     */
    lookupMany(urls: Urls): Promise<Lookup<Verdict | 'invalid'>[]>;
    /** The verdict of {@link lookup}, alone. */
    verify(url: string | URL): Promise<Verdict>;
    /** The list's number of entries, size, rate and dates, and whether it is keeping current. */
    info(): ClientInfo;
    /** Confirms URLs that the filter has flagged. */
    private settle;
    private get isStale();
}
