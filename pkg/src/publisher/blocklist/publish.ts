import type { SkippedLine } from '../../blocklist/adblock/skip.js';
import { exceptionsFirst } from '../../blocklist/list-reader.js';
import { typeName } from '../../core/errors.js';
import { checkOptions } from '../../core/options.js';
import type { Many } from '../batches.js';
import { FOLDER_OPTIONS, type FolderOptions } from '../folder-options.js';
import type { Publication } from '../run.js';
import type { OnRead } from './input.js';
import { publishInputs } from './release.js';
import { inputOf } from './text-input.js';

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

const OWN_OPTIONS = ['falsePositiveRate', 'knownGood', 'allow', 'protect'];

/**
 * Writes the lines of feeds to a folder of static files for `BlocklistClient`. Run again, it writes a
 * patch or a new base.
 *
 * @example
 * await publishBlocklist({ phishing: ['bad.example'] }, { out: 'site/list', sign: 'private.pem' });
 */
export async function publishBlocklist(
  feeds: Feeds,
  options: PublishBlocklistOptions,
): Promise<BlocklistPublication> {
  checkOptions(options, [...FOLDER_OPTIONS, ...OWN_OPTIONS]);
  const good = (list: 'knownGood' | 'allow' | 'protect') =>
    options[list] === undefined ? undefined : [inputOf(list, options[list], { isGoodList: true })];
  const inputs = {
    feeds: isNamed(feeds)
      ? Object.entries(feeds).map(([name, feed]) => ({ ...inputOf(name, feed), name }))
      : [inputOf('feed', feeds)],
    knownGood: good('knownGood'),
    allow: good('allow'),
    protect: good('protect'),
  };
  const skipped: SkippedFeedLine[] = [];
  const onRead: OnRead = ({ label }, outcome) => {
    for (const line of exceptionsFirst(outcome.skipped)) skipped.push({ list: label, ...line });
  };
  const publication = await publishInputs(
    inputs,
    { ...options, suffixesShown: Infinity, onRead },
    {},
  );
  return { ...publication, skipped };
}

function isNamed(feeds: Feeds): feeds is Record<string, Feed> {
  return (
    typeName(feeds) === 'Object' && !(Symbol.iterator in feeds || Symbol.asyncIterator in feeds)
  );
}
