// Reading the publisher's feeds, and refusing those that must not reach clients.

import type { FeedReader } from '../../blocklist/feed-reader.js';
import { malformed, unapplied } from '../../blocklist/formats/reading.js';
import { type Guard, ListReader } from '../../blocklist/list-reader.js';
import { inFile } from '../errors.js';
import { type FeedNote, type FeedSize, tagOf } from './shrink.js';
import { hasValues, type Item, readItems, type Source } from './sources.js';
import { report } from './tally.js';

/** A URL or a rule that stops at its host or at a slash, as one does that is cut there. */
const STOPS_WIDE = /^(?:\|\||\S+:\/\/)[^\s/^$]*$|^[^\s=]+\/$/;
const BARE_HOST = /^[^\s/^$|#!;][^\s/^$]*$/;
/** With no scheme, so that a cut can leave a bare host of it. */
const BARE_PAGE = /^[\w.-]+\/(?!\d{1,2}(?:\s|$))\S/;
const MAY_BE_CUT =
  'the file may have been cut here; if the line is whole, end it with a line break';

export interface FeedContext {
  entries: FeedReader;
  guard: Guard;
  /** The feeds of the version before. */
  previous: FeedNote[];
  /** Whether to show every skipped line. */
  verbose: boolean;
}

/** Reads `source` as a list of its own. */
export async function readFeed(source: Source, context: FeedContext): Promise<FeedSize> {
  const { path, ignoreQuery } = source;
  const { entries, guard, previous, verbose } = context;
  const list = new ListReader(entries.handle, { ignoreQuery, areCells: hasValues(source) }, guard);
  const tag = tagOf(path);
  const endedLines = previous.some((feed) => feed.tag === tag && feed.endsLines);
  const earlier = { items: 0, pages: 0 };
  let last: Item | undefined;
  for await (const items of readItems(source)) {
    for (last of items) {
      const { line, text, problem, isOpenEnded } = last;
      if (problem) list.addLine(malformed(problem), text, line);
      else if (isOpenEnded && mayBeCut(text.trim(), endedLines, earlier)) {
        list.addLine(unapplied(MAY_BE_CUT), text, line);
      } else list.addText(text, line);
      if (!/^\s*(?:$|[#!;])/.test(text)) earlier.items++;
      if (BARE_PAGE.test(text)) earlier.pages++;
    }
  }
  const outcome = list.end();
  if (outcome.taken + outcome.skipped.length === 0) {
    throw inFile(path, 'the feed is empty; nothing was published');
  }
  report(path, outcome, verbose);
  return { path, tag, count: outcome.taken, endsLines: endedLines || !!last?.hasLineBreak };
}

/**
 * Whether a last line with no line break is to be doubted. Many editors write none, so it takes a
 * second sign: the feed used to have one, or the line looks like the start of a longer URL.
 */
function mayBeCut(
  text: string,
  endedLines: boolean,
  earlier: { items: number; pages: number },
): boolean {
  if (/^(?:$|[#!;])/.test(text)) return false;
  if (endedLines) return true;
  const isAmongPages = earlier.pages > earlier.items / 2;
  return earlier.items > 0 && (STOPS_WIDE.test(text) || (isAmongPages && BARE_HOST.test(text)));
}
