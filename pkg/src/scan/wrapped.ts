// Links that were wrapped over several lines, as in plain-text mail.

import type { Reading } from './reading.js';

/** RFC 3986, appendix C: angle brackets delimit a URL, and white space between them is no part of it. */
const BRACKETED = /(<(?:URL:)?\s*)((?:https?|ftp):[^<>]*)>/gi;

/** The reading of each link in angle brackets that white space splits. */
export function* wrappedIn(original: string): Generator<[Reading]> {
  for (const { 1: opening = '', 2: written = '', index } of original.matchAll(BRACKETED)) {
    const url = written.replace(/\s/g, '');
    if (url !== written) yield [{ url, index: index + opening.length, length: written.length }];
  }
}
