import type { SkippedLine } from '../../blocklist/adblock/skip.js';
import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { type Input } from './input.js';
export interface Preview {
    list: UrlBlocklist;
    /** How many entries block, repeats included. */
    taken: number;
    skipped: SkippedLine[];
    isMostlyUnreadable: boolean;
    /** The listed hosts under which anyone can have a site. */
    hostingSuffixes: string[];
}
/** Builds a list with the guards of a first publish. */
export declare function previewFeed(input: Input): Promise<Preview>;
