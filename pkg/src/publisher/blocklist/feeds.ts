// Reading the publisher's feeds, and refusing those that must not reach clients.

import { basename } from 'node:path';
import type { FeedReader } from '../../blocklist/feed-reader.js';
import { type Guard, malformed, unapplied } from '../../blocklist/formats/meaning.js';
import { ListReader } from '../../blocklist/list-reader.js';
import { splitNames } from '../../blocklist/names.js';
import type { MaybesetError } from '../../core/errors.js';
import type { ExactEntries } from '../exact-entries.js';
import { quotedError } from '../messages.js';
import type { FeedSize } from '../state.js';
import { checkReadable, type Input, type Item, type OnRead, unusable } from './input.js';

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
  exact: ExactEntries;
  onRead: OnRead;
}

/** Reads `input` as a list of its own. `previous` has the feeds of the version before. */
export async function readFeed(
  input: Input,
  previous: FeedSize[],
  { entries, guard, exact, onRead }: FeedContext,
): Promise<FeedSize> {
  const { label, name, ignoreQuery, areCells } = input;
  const fileName = basename(label);
  const endedLines = previous.some((feed) => feed.name === fileName && feed.endsLines);
  const list = new ListReader(entries.handle, { ignoreQuery, areCells }, guard);
  const earlier = { items: 0, pages: 0 };
  let last: Item | undefined;
  for await (const items of input.items) {
    for (last of items) {
      const { line, text, problem, isOpenEnded } = last;
      if (last.entries) list.addLine(last.entries, text, line);
      else if (problem) list.addLine(malformed(problem), text, line);
      else if (isOpenEnded && mayBeCut(text.trim(), endedLines, earlier)) {
        list.addLine(unapplied(MAY_BE_CUT), text, line);
      } else list.addText(text, line);
      if (!/^\s*(?:$|[#!;])/.test(text)) earlier.items++;
      if (BARE_PAGE.test(text)) earlier.pages++;
    }
  }
  const outcome = list.end((names) => exact.add(splitNames(names), name));
  const hasRules = outcome.taken > 0 || outcome.skipped.some(({ kind }) => kind === 'rule');
  if (list.exceptions > 0 && !hasRules) throw onlyExceptions(input);
  if (outcome.taken + outcome.skipped.length === 0) throw unusable(input, 'the feed is empty');
  onRead(input, outcome);
  checkReadable(input, outcome);
  return { name: fileName, count: outcome.taken, endsLines: endedLines || !!last?.hasLineBreak };
}

function onlyExceptions({ label }: Input): MaybesetError {
  const problem = 'the feed has only exceptions, which cancel nothing in other feeds';
  const wording = (name: string) =>
    `${label}: ${problem}; to keep those sites open, give it with ${name}; nothing was published`;
  return quotedError('INVALID_KEY', 'allow', wording);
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
