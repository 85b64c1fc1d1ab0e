// Reading the publisher's feeds, and refusing those that must not reach clients.

import { basename } from 'node:path';
import type { FeedReader } from '../../blocklist/feed-reader.js';
import type { Guard } from '../../blocklist/formats/meaning.js';
import { ListReader } from '../../blocklist/list-reader.js';
import { splitNames } from '../../blocklist/names.js';
import type { MaybesetError } from '../../core/errors.js';
import type { ExactEntries } from '../exact-entries.js';
import { quotedError } from '../messages.js';
import type { FeedSize } from '../state.js';
import { addItems } from './add-items.js';
import { checkReadable, type Input, type OnRead, unusable } from './input.js';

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
  const last = await addItems(list, input, endedLines);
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
