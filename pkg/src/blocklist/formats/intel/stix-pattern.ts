// STIX patterns that are equalities joined by OR: `[url:value = 'a' OR url:value = 'b'] OR [...]`.

import { type EntryOrSkip, malformed, unapplied } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import {
  anyOf,
  irrelevant,
  readAddressValue,
  readHostValue,
  readUrlValue,
  type ValueReader,
} from './indicator.js';

/** Tens of thousands of equalities. Far more would overflow the stack of a regular expression. */
const LONGEST_PATTERN = 2 ** 22;
const PATH = String.raw`[\w-]+:(?:[\w.-]|'[^']*'|\[[\d*-]+\])+`;
/** A string, whose only escapes are `\'` and `\\`. */
const STRING = String.raw`'([^'\\]*(?:\\['\\][^'\\]*)*)'`;
/** A number, a boolean, or a value such as `h'ff'`. */
const OTHER_LITERAL = String.raw`[\w.+-]+(?:'[^']*')?`;
/** One equality, with the brackets around it and the OR after it. */
const EQUALITY = new RegExp(
  String.raw`([\s[(]*)(${PATH})\s*==?\s*(?:${STRING}|${OTHER_LITERAL})([\s\])]*)(?:OR\b(?!$)|$)`,
  'gy',
);
const ANY_STRING = /'[^'\\]*(?:\\.[^'\\]*)*'?/gs;
const OTHER_OPERATOR =
  /\b(?:AND|FOLLOWEDBY|NOT|IN|LIKE|MATCHES|ISSUBSET|ISSUPERSET|EXISTS|START|WITHIN|REPEATS)\b|[<>]|!=/;
/** A sign that a pattern or a comparison may be about a site. */
const OF_NETWORK = /(?:url|domain-name|hostname|ipv[46]-addr|network-traffic)\s*:|:\/\//i;
const OF_OTHER_OBJECT = /^[\s(]*\[[\s(]*[\w-]+:/;
const NOT_NETWORK = 'is not about a URL, a host or an address';

const readEndpoint: ValueReader = (value) =>
  /[:/]/.test(value) ? readAddressValue(value) : readHostValue(value);

export const STIX_VALUES: Map<string, ValueReader> = new Map([
  ['url:value', readUrlValue],
  ['domain-name:value', readHostValue],
  // OpenCTI's own type.
  ['hostname:value', readHostValue],
  ['ipv4-addr:value', readAddressValue],
  ['ipv6-addr:value', readAddressValue],
  ['network-traffic:dst_ref.value', readEndpoint],
  ['network-traffic:src_ref.value', readEndpoint],
]);

export function readPattern(pattern: string, options: PlainOptions): EntryOrSkip[] {
  if (OF_OTHER_OBJECT.test(pattern) && !OF_NETWORK.test(pattern)) {
    return irrelevant(`it ${NOT_NETWORK}`);
  }
  if (pattern.length > LONGEST_PATTERN) return malformed('its pattern is too long');
  const equalities = [...pattern.matchAll(EQUALITY)];
  const length = equalities.reduce((sum, [text]) => sum + text.length, 0);
  const brackets = equalities.map(([, open, , , close]) => `${open}${close}`).join('');
  if (length < pattern.length || !arePaired(brackets)) {
    return OTHER_OPERATOR.test(pattern.replace(ANY_STRING, ' '))
      ? unapplied('its pattern is more than equalities joined by OR')
      : malformed('its pattern is not valid STIX');
  }
  return anyOf(
    equalities.map(([text, , path = '', value]) => {
      const read = STIX_VALUES.get(path.replaceAll("'", ''));
      if (read && value !== undefined) return read(value.replace(/\\(.)/g, '$1'), options);
      return OF_NETWORK.test(text)
        ? unapplied(`a blocklist cannot match on ${path}`)
        : irrelevant(`${path} ${NOT_NETWORK}`);
    }),
  );
}

/** With OR alone, grouping changes nothing. A bracket that stays open shows that a part is missing. */
function arePaired(brackets: string): boolean {
  const open: string[] = [];
  for (const mark of brackets.replace(/\s/g, '')) {
    if ('[('.includes(mark)) open.push(mark);
    else if (open.pop() !== (mark === ']' ? '[' : '(')) return false;
  }
  return open.length === 0 && brackets.includes('[');
}
