// The rule for a line with several entries: if it is reported, it lists nothing, or the report says what.

import { partly, Skip } from '../adblock/skip.js';
import type { Entry, EntryOrSkip } from './meaning.js';

/** Gives the entries of a line to `add`, which may refuse each. Returns what to report, if anything. */
export function applyLine(
  entries: EntryOrSkip[],
  add: (entry: Entry) => Skip | undefined,
): Skip | undefined {
  // After a mistake, the rest means little: `ads .big.example` is not about all of big.example.
  const mistake = entries.find((each) => each instanceof Skip && each.lost === 'malformed');
  if (mistake) return mistake as Skip;
  const refusals = entries.map((entry) => (entry instanceof Skip ? entry : add(entry)));
  const refusal = refusals.find(Boolean);
  if (!refusal) return undefined;
  const kept = entries.filter((_, index) => !refusals[index]) as Entry[];
  return partly(refusal, kept.map(nameOf));
}

function nameOf(entry: Entry): string {
  return entry.kind === 'range' ? 'its range' : (entry.wholeHost ?? entry.href);
}
