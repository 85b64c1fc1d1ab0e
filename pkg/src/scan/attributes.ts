// The quoted values of HTML's attributes. A browser reads each whole, past what ends a link in prose.

import { asOneWord } from './carried.js';
import type { Reading } from './reading.js';
import { SURE_ESCAPES, unescapeText } from './unescape.js';

/** It only looks ahead at the value, so that a stray quote does not hide the next attribute. */
const ATTRIBUTE = /(?:href|src|action)\s*=\s*(\\?["']|&quot;)(?=(.*?)\1)/gis;
/** Any other value is relative to the page, or has no host. */
const WITH_HOST = /^(?:https?:|(?:[a-z][-+.a-z\d]*:)?[/\\]{2})/i;

/** The readings of each value that names a host. */
export function* attributesIn(original: string): Generator<[Reading, ...Reading[]]> {
  for (const { 0: opening, 2: value = '', index } of original.matchAll(ATTRIBUTE)) {
    const urls = new Set([unescapeText(value, SURE_ESCAPES).text, value].map(asOneWord));
    const [first, ...others] = [...urls]
      .filter((url) => WITH_HOST.test(url))
      .map((url) => ({ url, index: index + opening.length, length: value.length }));
    if (first) yield [first, ...others];
  }
}
