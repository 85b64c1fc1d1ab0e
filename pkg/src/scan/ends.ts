// Where a link most likely ends, and where else it may.

import { REBuilder } from 'linkify-it';
import { INVISIBLE, OTHER_SCRIPT, SEPARATOR, URL_PUNCTUATION } from './characters.js';
import type { Host } from './hosts.js';
import { isKnown, nameEnds, topLevelEnds } from './names.js';

/** It knows which brackets are paired, and which punctuation is the sentence's. */
const PATH = new REBuilder().get_path_validator();
/** What that path takes in, though it more often belongs to Markdown or to a list. */
const MARKUP = `[*\`|:;,'${INVISIBLE}]`;
const TRAILING_MARKUP = new RegExp(`(?<!${MARKUP})${MARKUP}+$`, 'u');
const POSSIBLE_END = new RegExp(
  [
    `(?=${URL_PUNCTUATION}{0,8}(?:${SEPARATOR}|$))`,
    `(?<=[!-~])(?=${URL_PUNCTUATION}{0,8}${OTHER_SCRIPT})`,
    String.raw`(?=\.\.)|(?<!xn)(?=--)`,
    // A new sentence or a smiley, but not `.PDF`.
    String.raw`(?=:\p{Lu}|\.\p{Lu}(?!\p{Lu}))`,
  ].join('|'),
  'gu',
);
/** Of a link's possible ends, this many of the first and of the last are tried. */
const [FIRST_ENDS, LAST_ENDS] = [16, 4];

/** The end of the path that starts at `index`. */
export function pathEnd(text: string, index: number): number {
  PATH.lastIndex = index;
  PATH.test(text);
  return PATH.lastIndex;
}

/** The latest that a link may end, at or before `limit`. */
export function latestEnd(text: string, { end }: Host, limit: number): number {
  if (end >= limit) return limit;
  return end + text.slice(end, limit).search(/[\p{White_Space}\p{Cc}<>]|$/u);
}

export function likelyEnd(text: string, host: Host, latest: number): number {
  if (!host.isContinued) return host.nameEnd;
  const [rest = ''] = text.slice(host.end, latest).split('"', 1);
  return host.end + rest.slice(0, pathEnd(rest, 0)).replace(TRAILING_MARKUP, '').length;
}

export function possibleEnds(text: string, host: Host, latest: number): number[] {
  const { earliest, nameStart, nameEnd } = host;
  const ends = nameEnds(text.slice(earliest, Math.min(host.end, latest))).map(
    (at) => earliest + at,
  );
  const name = text.slice(nameStart, nameEnd);
  // Without a scheme, such a name is more often code or a file: `user.name.length`, `bad.com.txt`.
  if (host.hasScheme && !isKnown(name)) {
    ends.push(
      ...topLevelEnds(name)
        .slice(-1)
        .map((at) => nameStart + at),
    );
  }
  for (const { index } of text.slice(nameStart, latest).matchAll(POSSIBLE_END)) {
    if (index > 0) ends.push(nameStart + index);
  }
  ends.splice(FIRST_ENDS, ends.length - FIRST_ENDS - LAST_ENDS);
  return ends;
}

/** How far a URL parser may read the authority, whatever looks like the end of the host. */
export function authorityEnd(text: string, { end }: Host): number {
  return end + text.slice(end).search(/[\s<>"/\\?#]|$/);
}
