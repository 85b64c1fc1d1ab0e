// From a text to its links, each with the URLs that it may be read as.

import { refang } from '../blocklist/formats/defanged.js';
import { addressesIn } from './addresses.js';
import { attributesIn } from './attributes.js';
import { asOneWord, valuesIn } from './carried.js';
import { INVISIBLE } from './characters.js';
import { authorityEnd, latestEnd, likelyEnd, possibleEnds } from './ends.js';
import type { Budget } from './limits.js';
import { wordStarts } from './names.js';
import { proofpointTarget } from './proofpoint.js';
import type { Reading } from './reading.js';
import { type Start, startsIn } from './starts.js';
import {
  ALL_ESCAPES,
  SURE_ESCAPES,
  TAGS_IN_WORDS,
  type Unescaped,
  unescapeText,
} from './unescape.js';
import { wrappedIn } from './wrapped.js';

/** A link that nests more of them is reported as unchecked. */
const MOST_REDIRECTORS = 8;
/** A listed URL may have others in its path, so a link is also read through this many more. */
const MOST_EMBEDDED = 3;
/** Of the places where a name may start, this many of the last are tried. */
const MOST_STARTS = 32;
const INVISIBLES = new RegExp(INVISIBLE, 'gu');

export interface Link extends Pick<Start, 'isUnlikely'> {
  /** The most likely one is first. */
  readings: [Reading, ...Reading[]];
  /** The links inside this one, at any depth. */
  carried: Link[];
  /** Whether it is inside so many redirectors that what it carries was not read. */
  isTooDeep?: boolean;
}

/** A link up to the start of the next. */
interface Piece {
  start: Start;
  latest: number;
  /** The most likely one is first. */
  ends: number[];
}

export function linksIn(original: string, budget: Budget, depth = 0): Link[] {
  const unescaped = unescapeText(original, ALL_ESCAPES);
  let links = linksInProse(original, unescaped, budget, depth);
  const literal = unescapeText(original, SURE_ESCAPES);
  if (literal.text !== unescaped.text) {
    links = merged(links, linksInProse(original, literal, budget, depth));
  }
  if (original.search(TAGS_IN_WORDS) >= 0) {
    const rendered = unescapeText(original, [TAGS_IN_WORDS, ...SURE_ESCAPES]);
    links = merged(links, linksInProse(original, rendered, budget, depth));
  }
  const addresses = Array.from(addressesIn(unescaped), (reading): Link => {
    budget.spend(reading.length);
    return { readings: [reading], carried: [], isUnlikely: true };
  });
  links = merged(links, addresses);
  const found = new Set(links.map(({ readings: [{ index, url }] }) => `${index} ${url}`));
  const delimited = [...attributesIn(original), ...wrappedIn(original)]
    .sort(([a], [b]) => a.index - b.index)
    .filter(([{ index, url }]) => !found.has(`${index} ${url}`))
    .map((readings) => {
      const [{ url, length }] = readings;
      budget.spend(length);
      const carried = carriedBy(url, url, budget, depth);
      return { readings, carried, isUnlikely: true };
    });
  return merged(links, delimited);
}

/** Each of `others` adds its readings to the first link that it overlaps, or is an unlikely link. */
function merged(links: Link[], others: Link[]): Link[] {
  const endOf = ({ readings: [{ index, length }] }: Link): number => index + length;
  const apart: Link[] = [];
  let next = 0;
  for (const other of others) {
    while (next < links.length && endOf(links[next] as Link) <= other.readings[0].index) next++;
    const link = links[next];
    if (link && link.readings[0].index < endOf(other)) {
      for (const reading of other.readings) link.readings.push(reading);
      for (const inner of other.carried) link.carried.push(inner);
    } else apart.push({ ...other, isUnlikely: true });
  }
  return [...links, ...apart].sort((a, b) => a.readings[0].index - b.readings[0].index);
}

function linksInProse(original: string, source: Unescaped, budget: Budget, depth: number): Link[] {
  const { text } = source;
  const pieces = piecesOf(text, budget);
  return pieces.map((piece, i) => {
    const { earliest, end, isUnlikely } = piece.start;
    const joined = joinedFrom(pieces, i);
    const whole = text.slice(earliest, joined.at(-1)?.latest);
    const ends = endsOf(text, piece, joined);
    const readings = startsOf(text, piece).flatMap((from) =>
      ends.flatMap((to) => {
        if (to <= from) return [];
        budget.spend(to - from);
        return readingsOf(original, source, from, to);
      }),
    ) as Link['readings'];
    const carried = carriedBy(whole, text.slice(end, piece.latest), budget, depth);
    return { readings, carried, isUnlikely };
  });
}

/** The most likely one is first. A scheme leaves no doubt where its own name starts. */
function startsOf(text: string, { start: host, latest }: Piece): number[] {
  const from = host.hasScheme ? host.nameEnd : host.earliest;
  const run = text.slice(from, Math.min(host.end, latest));
  const words = /[^ -~]/.test(run) ? wordStarts(run).slice(-MOST_STARTS) : [];
  return [...new Set([host.start, host.earliest, ...words.map((at) => from + at)])];
}

/** The most likely one is first. After a scheme, the URL parser is left to say where the host ends. */
function endsOf(text: string, { start, latest }: Piece, joined: Piece[]): number[] {
  const { end, hasPath, hasScheme } = start;
  const ends = joined.flatMap(({ ends }) => ends);
  if (hasPath) return [...new Set([...ends, latest])];
  const rest = hasScheme ? text.slice(end, joined.at(-1)?.latest) : '';
  const limit = end + rest.search(/"|$/);
  const last = hasScheme ? authorityEnd(text, start) : end;
  return [...new Set([...ends.filter((at) => at <= limit), end, last])];
}

function carriedBy(link: string, query: string, budget: Budget, depth: number): Link[] {
  if (depth > MOST_REDIRECTORS) return [];
  return [proofpointTarget(link) ?? '', ...valuesIn(query)].flatMap((value) =>
    linksInValue(value, budget, depth + 1),
  );
}

function piecesOf(text: string, budget: Budget): Piece[] {
  const starts: Start[] = [];
  for (const start of startsIn(text)) {
    budget.spend(0);
    starts.push(start);
  }
  return starts.map((start, i) => {
    const latest = latestEnd(text, start, starts[i + 1]?.earliest ?? text.length);
    const ends = [likelyEnd(text, start, latest), ...possibleEnds(text, start, latest)];
    return { start, latest, ends };
  });
}

/** The piece at `first`, and those that follow it with no space between. */
function joinedFrom(pieces: Piece[], first: number): Piece[] {
  const next = pieces.slice(first, first + 1 + MOST_EMBEDDED);
  const last = next.findIndex(({ latest }, i) => latest !== next[i + 1]?.start.earliest);
  return next.slice(0, last + 1);
}

/** What looks like an escape may be meant as it is, so the original is a reading too. */
function readingsOf(original: string, source: Unescaped, from: number, to: number): Reading[] {
  const index = source.originOf(from);
  const written = original.slice(index, source.originOf(to));
  const url = refang(source.text.slice(from, to).replace(INVISIBLES, ''));
  const urls = url === written ? [url] : [url, written];
  return urls.map((url) => ({ url, index, length: written.length }));
}

function linksInValue(value: string, budget: Budget, depth: number): Link[] {
  if (!/[.:]/.test(value)) return [];
  budget.spend(value.length);
  const links = linksIn(asOneWord(value), budget, depth);
  if (depth > MOST_REDIRECTORS) return links.map((link) => ({ ...link, isTooDeep: true }));
  return links.flatMap((link) => [link, ...link.carried]);
}
