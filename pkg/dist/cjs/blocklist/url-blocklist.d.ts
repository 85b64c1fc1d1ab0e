import { type Bytes } from '../core/keys.js';
import { type StructureOptions } from '../core/options.js';
import type { SkippedLine } from './adblock/skip.js';
import { type Lines } from './feed-reader.js';
import { UrlLookup, type Urls } from './lookup.js';
/** The options of {@link UrlBlocklist.build}. */
export interface UrlBlocklistOptions extends StructureOptions {
    /** How often an unlisted URL may be flagged: at least 1e-9, below 1. The default is 1e-6. */
    falsePositiveRate?: number | undefined;
    /** URLs and hosts that are never flagged falsely. Those that are listed stay listed. */
    knownGood?: Urls | undefined;
    /** URLs and hosts that are never flagged, whatever any list says. They are stored as text. */
    allow?: Urls | undefined;
    /** Called for each line that is skipped, in the order of `skipped`. */
    onSkip?: ((skipped: SkippedLine) => void) | undefined;
}
/** The options of {@link UrlBlocklist.createPatch}. */
export type UrlPatchOptions = Pick<UrlBlocklistOptions, 'knownGood' | 'allow' | 'onSkip' | 'metadata'>;
/**
 * A blocklist of hosts, directories and pages, built from the lines of real feeds.
 *
 * @example
 * const list = UrlBlocklist.build(['bad.example', '||files.example/virus.exe^']);
 * list.has('https://www.bad.example/login'); // true
 */
export declare class UrlBlocklist extends UrlLookup {
    static fromJSON: import("../core/binding.js").FromJSON<UrlBlocklist, []>;
    static fetch: import("../core/binding.js").Fetch<UrlBlocklist, []>;
    /** The lines that `build` skipped, exceptions first. They are not saved. */
    readonly skipped: SkippedLine[];
    /** Loads a file, unless it is cut, damaged or of another kind. */
    static fromBytes(bytes: Bytes): UrlBlocklist;
    /** Builds a list from URLs, hosts, ranges of addresses, name servers' files, Adblock rules, STIX and MISP. */
    static build(lines: Lines, options?: UrlBlocklistOptions): UrlBlocklist;
    /**
     * The bytes that turn this list, built from `baseLines`, into one of `currentLines`. Removed entries
     * answer "no", and the rate grows by at most a tenth. If the list has `knownGood` or `allow`, pass
     * them again, or `[]` to drop them.
     */
    createPatch(baseLines: Lines, currentLines: Lines, options?: UrlPatchOptions): Uint8Array<ArrayBuffer>;
}
