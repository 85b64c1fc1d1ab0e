// Reporting what became of one file's lines.

import { exceptionsFirst, type Outcome } from '../../blocklist/list-reader.js';
import { inFile } from '../errors.js';
import { grouped, note, quoted } from '../output.js';

const SKIPS_SHOWN = 20;

/** Refuses a file that is mostly unreadable, as an error page is. Well-formed lines are not that. */
export function report(path: string, { taken, skipped }: Outcome, verbose: boolean): void {
  // Cosmetic rules and their like must not crowd out the lines that matter.
  const irrelevant = skipped.filter(({ kind }) => kind === 'irrelevant');
  const ordered = exceptionsFirst(skipped.filter(({ kind }) => kind !== 'irrelevant'));
  const shown = ordered.concat(irrelevant).slice(0, verbose ? Infinity : SKIPS_SHOWN);
  for (const { line, text, reason } of shown) {
    note(`${path}:${line}: skipped ${quoted(text)}: ${reason}`);
  }

  const more = shown.length < skipped.length ? ' (--verbose shows them all)' : '';
  const counts = `${grouped(taken)} taken, ${grouped(skipped.length)} skipped${more}`;
  const malformed = skipped.filter(({ kind }) => kind === 'malformed').length;
  if (malformed > taken + skipped.length - malformed) {
    throw inFile(path, `the feed is mostly unusable: ${counts}; nothing was published`);
  }
  note(`${path}: ${counts}`);
}
