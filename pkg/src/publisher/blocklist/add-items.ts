// Reading the items of a feed, and holding back a last line that may have been cut.

import { malformed, unapplied } from '../../blocklist/formats/meaning.js';
import type { ListReader } from '../../blocklist/list-reader.js';
import type { Input, Item } from './input.js';

/** A URL or a rule that stops at its host or at a slash, as one does that is cut there. */
const STOPS_WIDE = /^(?:\|\||\S+:\/\/)[^\s/^$]*$|^[^\s=]+\/$/;
const BARE_HOST = /^[^\s/^$|#!;][^\s/^$]*$/;
/** With no scheme, so that a cut can leave a bare host of it. */
const BARE_PAGE = /^[\w.-]+\/(?!\d{1,2}(?:\s|$))\S/;
const MAY_BE_CUT =
  'the file may have been cut here; if the line is whole, end it with a line break';

/**
 * @internal Gives the items of `input` to `list`, and returns the last. `endedLines` is whether an earlier
 * version of the feed ended with a line break.
 */
export async function addItems(
  list: ListReader,
  input: Input,
  endedLines: boolean,
): Promise<Item | undefined> {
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
  return last;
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
