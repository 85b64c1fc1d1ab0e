import type { Host } from './hosts.js';
/** The end of the path that starts at `index`. */
export declare function pathEnd(text: string, index: number): number;
/** The latest that a link may end, at or before `limit`. */
export declare function latestEnd(text: string, { end }: Host, limit: number): number;
export declare function likelyEnd(text: string, host: Host, latest: number): number;
export declare function possibleEnds(text: string, host: Host, latest: number): number[];
/** How far a URL parser may read the authority, whatever looks like the end of the host. */
export declare function authorityEnd(text: string, { end }: Host): number;
