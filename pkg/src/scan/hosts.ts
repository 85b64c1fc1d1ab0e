// Finds what may be the host of a link. A library that makes links clickable prefers to miss one,
// as in `_https://a_b.example_`. Here a miss is a wrong "safe", so every dotted name counts.

import { INVISIBLE, WIDE_DOTS } from './characters.js';
import { nameEnds } from './names.js';

/** These start a link even in the middle of a word. */
const WEB_SCHEME = String.raw`(?:h(?:tt|xx)ps?|ftp):[/\\]+`;
const SCHEME = String.raw`${WEB_SCHEME}|\b[a-z](?:(?!${WEB_SCHEME})[-+a-z\d]){0,31}://`;
const CHARACTER = String.raw`[-\w\p{L}\p{M}\p{N}\p{So}${INVISIBLE}]`;
const IN_LABEL = `(?:(?!${WEB_SCHEME})${CHARACTER})`;
/** The likely user info. With a dot and other punctuation, it is more often a host and a mail address. */
const USER = String.raw`(?:[-\w.:%+~@]{0,256}@|[^\s<>"/\\?#.]*@)?`;
const AFTER_SCHEME = String.raw`\[[\da-f:.]+\]|\.*(?:${IN_LABEL}|%[\da-f]{2})(?:${IN_LABEL}|%[\da-f]{2}|[.${WIDE_DOTS}])*`;
/** A wide dot ends a sentence, unless a Latin name goes on after it. */
const DOTTED = String.raw`(?<!${CHARACTER})${IN_LABEL}+(?:(?:\.|[${WIDE_DOTS}](?=\p{Script=Latin}))${IN_LABEL}+)+`;
const HOST = new RegExp(`(?:${SCHEME})(?:${USER}(${AFTER_SCHEME})|())|${DOTTED}`, 'giu');

const LATIN = String.raw`[-\w\p{Script=Latin}${INVISIBLE}]`;
const TOP_LEVEL = String.raw`xn--[-a-z\d]*[a-z\d]|\p{Script=Latin}{2,}(?![\d\p{Script=Latin}])`;
const IPV4 = String.raw`(?:\d{1,3}\.){3}\d{1,3}(?!\.?[a-z\d])`;
const RANGE_END = String.raw`(?<=(?:\.\d{1,3}){3}-)${IPV4}`;
/** It is found inside a host, since text in Chinese or Thai runs into a name with no space. */
const LATIN_NAME = new RegExp(
  String.raw`(?<!${LATIN}\.?)([-_${INVISIBLE}]*)(?![-_${INVISIBLE}])((?:${LATIN}+\.)+(?:${TOP_LEVEL})|${IPV4})|${RANGE_END}`,
  'giu',
);
const PORT = /\.?(?::\d*)?(?=[/\\?#])|:\d{1,5}\b|/y;

/** Indices in the text, in the order in which they come. */
export interface Host {
  /** The earliest that the link may start. */
  earliest: number;
  /** Where it most likely starts: at its scheme, or else at its name. */
  start: number;
  nameStart: number;
  nameEnd: number;
  /** The latest that the host and its port may end. */
  end: number;
  hasScheme: boolean;
  /** Whether a port or a path comes directly after this name. */
  isContinued: boolean;
  /** Whether a path, a query or a fragment starts at `end`. */
  hasPath: boolean;
}

export function* hostsIn(text: string): Generator<Host> {
  for (const { 0: whole, 1: named, 2: empty, index } of text.matchAll(HOST)) {
    const host = named ?? empty ?? whole;
    const scheme = whole.slice(0, whole.length - host.length);
    const hostEnd = index + whole.length;
    PORT.lastIndex = hostEnd;
    PORT.test(text);
    const end = PORT.lastIndex;
    const hasPath = /[/\\?#]/.test(text.charAt(end));
    const names = namesIn(host, scheme !== '');
    for (const [i, [from, to]] of names.entries()) {
      const nameStart = index + scheme.length + from;
      const hasScheme = i === 0 && scheme !== '';
      yield {
        earliest: i === 0 ? index : nameStart,
        start: hasScheme ? index : nameStart,
        nameStart,
        nameEnd: nameStart + to - from,
        end,
        hasScheme,
        isContinued: i === names.length - 1 && (hasPath || end > hostEnd),
        hasPath,
      };
    }
  }
}

/** The start and end of each name in `host`. Without a scheme, `3.14` and `e.g` have none. */
function namesIn(host: string, hasScheme: boolean): [number, number][] {
  const names: [number, number][] = [];
  for (let match = LATIN_NAME.exec(host); match; match = LATIN_NAME.exec(host)) {
    names.push([match.index + (match[1]?.length ?? 0), LATIN_NAME.lastIndex]);
  }
  const isInternational = /[^ -~]/.test(host) && /\p{L}{2}/u.test(host.split('.').at(-1) ?? '');
  const last = nameEnds(host).at(-1);
  if (names.length === 0 && (hasScheme || isInternational || last)) {
    const from = hasScheme ? 0 : host.search(/[\p{L}\p{N}]/u);
    return [[from, last ?? (host.replace(/(?<![._])[._]+$/, '').length || host.length)]];
  }
  // A Latin name may go on in another script, as in `www.good.рф`.
  return names.map(([from, to], i) => {
    const rest = host[to] === '.' ? host.slice(from, names[i + 1]?.[0]) : '';
    return [from, Math.max(to, from + (nameEnds(rest).at(-1) ?? 0))];
  });
}
