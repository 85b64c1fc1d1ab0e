import type { SkippedLine } from '../../blocklist/adblock/skip.js';
import type { Many } from '../batches.js';
import { type FolderOptions } from '../folder-options.js';
import type { Publication } from '../run.js';
/**
 * The lines of one list, as any iterable or async iterable, in any format of a feed. A string may hold
 * many lines, or a STIX or MISP document.
 */
export type Feed = Many<string | URL>;
/** One feed, or several by the names that `lookup` will give, such as `{ phishing, malware }`. */
export type Feeds = Feed | Record<string, Feed>;
/** The options of {@link publishBlocklist}. Once a list of good URLs is given, give it on every run. */
export interface PublishBlocklistOptions extends FolderOptions {
    /** How often an unlisted URL may be flagged. The default is as before, or 1e-6. */
    falsePositiveRate?: number | undefined;
    /** URLs and hosts that are never flagged falsely. */
    knownGood?: Feed | undefined;
    /** URLs and hosts that are never flagged, whatever any feed says. They are published as text. */
    allow?: Feed | undefined;
    /** Popular hosts, which no entry may block whole. */
    protect?: Feed | undefined;
}
/** A line that {@link publishBlocklist} could not use. */
export interface SkippedFeedLine extends SkippedLine {
    /** The name of its feed, or of its option. A feed with no name is `'feed'`. */
    list: string;
}
/** What {@link publishBlocklist} did. */
export interface BlocklistPublication extends Publication {
    /** The lines that it could not use, list after list. */
    skipped: SkippedFeedLine[];
}
/**
 * Writes the lines of feeds to a folder of static files for `BlocklistClient`. Run again, it writes a
 * patch or a new base.
 *
 * @example
 * await publishBlocklist({ phishing: ['bad.example'] }, { out: 'site/list', sign: 'private.pem' });
 */
export declare function publishBlocklist(feeds: Feeds, options: PublishBlocklistOptions): Promise<BlocklistPublication>;
