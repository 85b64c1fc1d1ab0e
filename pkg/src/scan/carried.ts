// The parts of a link that may be another URL, as in a redirector's query.

import { withoutIgnored } from '../blocklist/url.js';

/** A URL that was not escaped may own the parameters after it. */
const UNESCAPED_WITH_QUERY = /[=?#](https?:\/\/[^?&#=]*\?.*)/i;

/** The decoded values in the query and the fragment of `link`. */
export function valuesIn(link: string): string[] {
  const start = link.search(/[?&#]/);
  if (start < 0) return [];
  const values = link
    .slice(start + 1)
    .split(/[&#]/)
    .map((parameter) => decoded(parameter.replace(/^[^=:]*=/, '')))
    // Some redirectors are given a URL that is escaped twice.
    .map((value) => (/^https?%3a/i.test(value) ? decoded(value) : value));
  const unescaped = link.includes('&') && UNESCAPED_WITH_QUERY.exec(link.slice(start));
  return unescaped ? [...values, unescaped[1] as string] : values;
}

/** `value` as one word, which is how a browser reads the target of a redirect. */
export function asOneWord(value: string): string {
  return withoutIgnored(value).replace(/[ <>]/g, encodeURIComponent);
}

/** Unlike `decodeURIComponent`, this takes a stray `%`. */
export function decoded(value: string): string {
  if (!value.includes('%')) return value;
  return new URLSearchParams(`=${value.replaceAll('+', '%2B')}`).get('') ?? value;
}
