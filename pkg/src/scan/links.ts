// From a text to its links, each with the URLs that it may be read as.

import { refang } from '../blocklist/formats/defanged.js';
import { asOneWord, brokenAttributeAt, valuesIn } from './carried.js';
import { INVISIBLE } from './characters.js';
import { latestEnd, likelyEnd, possibleEnds } from './ends.js';
import type { Budget } from './limits.js';
import { proofpointTarget } from './proofpoint.js';
import { type Start, startsIn } from './starts.js';
import { type Unescaped, unescapeText } from './unescape.js';

const MOST_REDIRECTORS = 3;
/** A listed URL may have others in its path, so a link is also read through this many more. */
const MOST_EMBEDDED = 3;
const INVISIBLES = new RegExp(INVISIBLE, 'gu');

export interface Reading {
  url: string;
  index: number;
  length: number;
}

export interface Link extends Pick<Start, 'hasScheme' | 'isUnlikely'> {
  /** The most likely one is first. */
  readings: [Reading, ...Reading[]];
  /** Each reading of each URL that the link carries. */
  carried: string[];
}

/** A link up to the start of the next. */
interface Piece {
  start: Start;
  latest: number;
  /** The most likely one is first. */
  ends: number[];
}

export function linksIn(original: string, budget: Budget, depth = 0): Link[] {
  const unescaped = unescapeText(original);
  const { text } = unescaped;
  const pieces = piecesOf(text, budget);
  return pieces.map(({ start, latest }, i) => {
    const { earliest, end, hasPath, hasScheme, isUnlikely } = start;
    const joined = joinedFrom(pieces, i);
    const ends = new Set(joined.flatMap(({ ends }) => ends).filter((at) => hasPath || at <= end));
    const readings = [...new Set([start.start, earliest])].flatMap((from) =>
      [...ends.add(hasPath ? latest : end)].flatMap((to) => {
        budget.spend(to - from);
        return readingsOf(original, unescaped, from, to);
      }),
    ) as Link['readings'];
    if (depth === MOST_REDIRECTORS) return { readings, carried: [], hasScheme, isUnlikely };

    const carried = [
      proofpointTarget(text.slice(earliest, joined.at(-1)?.latest)),
      brokenAttributeAt(text, earliest),
      ...valuesIn(text.slice(end, latest)),
    ].flatMap((value = '') => urlsIn(value, budget, depth + 1));
    return { readings, carried, hasScheme, isUnlikely };
  });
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

function urlsIn(value: string, budget: Budget, depth: number): string[] {
  if (!/[.:]/.test(value)) return [];
  budget.spend(value.length);
  return linksIn(asOneWord(value), budget, depth).flatMap(({ readings, carried }) => [
    ...readings.map(({ url }) => url),
    ...carried,
  ]);
}
