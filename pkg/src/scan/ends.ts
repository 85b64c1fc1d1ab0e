// Where a link most likely ends, and where else it may.

import { REBuilder } from 'linkify-it';
import { INVISIBLE, OTHER_SCRIPT, SEPARATOR, URL_PUNCTUATION } from './characters.js';
import type { Host } from './hosts.js';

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

/** In rising order, with `latest` as the last. */
export function possibleEnds(text: string, { nameStart }: Host, latest: number): number[] {
  const ends: number[] = [];
  for (const { index } of text.slice(nameStart, latest).matchAll(POSSIBLE_END)) {
    if (index > 0) ends.push(nameStart + index);
  }
  ends.splice(FIRST_ENDS, ends.length - FIRST_ENDS - LAST_ENDS);
  return ends;
}
