/** Requires HTTPS: over HTTP, anyone on the network could see each lookup, or empty an unsigned list. */
export declare function checkAddress(address: string): string;
/** The host of a URL, or of the URL inside a `blob:` or `filesystem:` URL. Empty if there is none. */
export declare function hostOf(url: string): string;
/** Normalizes a host name. Returns `undefined` unless `text` is just a host, with no port or path. */
export declare function parseHost(text: unknown): string | undefined;
/** Whether `host` is `site` or one of its subdomains. */
export declare function isWithin(host: string, site: string): boolean;
export declare function isWithinAny(host: string, sites: string[]): boolean;
export declare function isWebPage(url: string): boolean;
export declare function withoutFragment(url: string): string;
