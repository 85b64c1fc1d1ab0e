// Reading the publisher's lists of what is good: `knownGood`, `allow` and `protect`.

import { refusalOf, Skip, UNREADABLE } from '../../blocklist/adblock/skip.js';
import { applyLine } from '../../blocklist/formats/apply.js';
import { LineReader } from '../../blocklist/formats/lines.js';
import { type Meaning, malformed, type UrlEntry } from '../../blocklist/formats/meaning.js';
import type { Outcome } from '../../blocklist/list-reader.js';
import { checkReadable, type Input, type Item, type OnRead, unusable } from './input.js';

/** A rule or an exception that names a host or a path, and has no conditions, or AdGuard's for a host. */
const SIMPLE_RULE =
  /^\s*(?:@@)?(?:\|\|([^\s*^|$]+)\^?(?:\$(?:all|doc|document|important))?|\|\|?([\w.-]+)\^\|?(?:\$important)?)\s*$/;
const ADBLOCK_HEADER = /^\s*\[(?:adblock|ublock|adguard).*\]\s*$/i;

/** Uses an entry, or returns why it cannot. */
export type Take = (entry: UrlEntry) => string | undefined;

/** Reads URLs and hosts, in any format that a feed may have. Returns whether there were any. */
export async function readGoodLists(inputs: Input[], take: Take, onRead: OnRead): Promise<boolean> {
  let taken = 0;
  for (const input of inputs) {
    const outcome = await readGoodList(input, take);
    onRead(input, outcome);
    checkReadable(input, outcome);
    taken += outcome.taken;
  }
  return taken > 0;
}

async function readGoodList(input: Input, take: Take): Promise<Outcome> {
  const { items: batches, ignoreQuery, areCells } = input;
  const reader = new LineReader({ ignoreQuery, areCells, isGoodList: true });
  const outcome: Outcome = { taken: 0, skipped: [] };
  const waiting: [Item, Meaning][] = [];
  const use = ({ line, text }: Item, meaning: Meaning): void => {
    const skip = applyLine(Array.isArray(meaning) ? meaning : meaning(), (entry) => {
      const reason =
        entry.kind === 'range' ? 'a range is not a URL or a host' : refusalOf(() => take(entry));
      if (reason) return new Skip(reason);
      outcome.taken++;
      return undefined;
    });
    if (skip === UNREADABLE) throw unusable(input, `line ${line}: ${skip.reason}`);
    // Whatever is lost here leaves something blocked, so a file that is mostly lost is refused.
    const kind = skip?.lost === 'irrelevant' ? 'irrelevant' : 'malformed';
    if (skip) outcome.skipped.push({ line, text, reason: skip.reason, kind });
  };
  for await (const items of batches) {
    for (const item of items) {
      const meaning = meaningOf(item, reader);
      if (Array.isArray(meaning)) use(item, meaning);
      else waiting.push([item, meaning]);
    }
  }
  for (const [item, meaning] of waiting) use(item, meaning);
  return outcome;
}

function meaningOf({ text, entries, problem }: Item, reader: LineReader): Meaning {
  if (entries) return entries;
  if (problem) return malformed(problem);
  return ADBLOCK_HEADER.test(text) ? [] : reader.read(text.replace(SIMPLE_RULE, '$1$2'));
}
