import type { Host } from './hosts.js';
/** The end of the path that starts at `index`. */
export declare function pathEnd(text: string, index: number): number;
/** The latest that a link may end, at or before `limit`. */
export declare function latestEnd(text: string, { end }: Host, limit: number): number;
export declare function likelyEnd(text: string, host: Host, latest: number): number;
/** In rising order, with `latest` as the last. */
export declare function possibleEnds(text: string, { nameStart }: Host, latest: number): number[];
