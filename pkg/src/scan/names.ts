// Where a name may start and end, inside a run of the characters that a host may have.

import { parse } from 'tldts';
import { INVISIBLE, OTHER_SCRIPT, UNSPACED, WIDE_DOTS } from './characters.js';

const RESERVED = /\.(?:example|invalid|localhost|test)$/;
const LONGEST_UNSPACED = 16;
const WORD_START = new RegExp(
  [
    String.raw`(?=[\p{L}\p{N}])(?<=(?:^|[\p{So}${INVISIBLE}])[-_]*)`,
    String.raw`(?=\p{sc=Latin})(?<=${OTHER_SCRIPT})|(?=${OTHER_SCRIPT})(?<=[a-zA-Z\d])`,
    String.raw`(?=\p{L})(?!${UNSPACED})(?<=${UNSPACED}[-_]*)`,
    String.raw`(?=${UNSPACED})(?<!${UNSPACED}|\.)|(?=${UNSPACED}{1,${LONGEST_UNSPACED}}\.)`,
  ].join('|'),
  'gu',
);
/** A dot, the label before it, and the word after it, which ends where its script does. */
const AROUND_DOT = new RegExp(
  String.raw`[.${WIDE_DOTS}](?<=([^.${WIDE_DOTS}]{0,63}).)(?=(${UNSPACED}{1,${LONGEST_UNSPACED}})|([-\d\p{sc=Latin}]*\p{sc=Latin}|(?:(?!${UNSPACED})${OTHER_SCRIPT}\p{M}*)+))`,
  'gu',
);

/** Whether `name` is an IP address, or has a top-level domain that exists or is reserved. */
export function isKnown(name: string): boolean {
  const lower = name.toLowerCase();
  const { isIcann, isIp } = parse(lower, { extractHostname: false });
  return Boolean(isIcann || isIp) || RESERVED.test(lower);
}

/** After each symbol, invisible character and change of script, and anywhere in an unspaced label. */
export function wordStarts(run: string): number[] {
  return Array.from(run.matchAll(WORD_START), ({ index }) => index);
}

/** The end of each known top-level domain in `run`, in rising order. */
export function topLevelEnds(run: string): number[] {
  const ends: number[] = [];
  for (const { 1: label, 2: unspaced, 3: word = unspaced ?? '', index } of run.matchAll(
    AROUND_DOT,
  )) {
    for (let length = unspaced ? 1 : word.length; length <= word.length; length++) {
      if (isKnown(`${label}.${word.slice(0, length)}`)) ends.push(index + 1 + length);
    }
  }
  return ends;
}

/** Those that a name may end with: not `com` in `bad.com.au` or `bad.com2`. */
export function nameEnds(run: string): number[] {
  if (!/[^ -~]/.test(run)) return [];
  return topLevelEnds(run).filter((at) => !/^[-.]?[a-z\d]/i.test(run.slice(at, at + 2)));
}
