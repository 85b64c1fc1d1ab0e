/** Whether `name` is an IP address, or has a top-level domain that exists or is reserved. */
export declare function isKnown(name: string): boolean;
/** After each symbol, invisible character and change of script, and anywhere in an unspaced label. */
export declare function wordStarts(run: string): number[];
/** The end of each known top-level domain in `run`, in rising order. */
export declare function topLevelEnds(run: string): number[];
/** Those that a name may end with: not `com` in `bad.com.au` or `bad.com2`. */
export declare function nameEnds(run: string): number[];
