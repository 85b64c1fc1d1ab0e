// IPv6 addresses with no scheme, as logs and threat reports write them.

import type { Reading } from './reading.js';
import type { Unescaped } from './unescape.js';

/**
 * Every public address starts with 2 or 3, which keeps out code such as `face::add`. One that follows
 * a slash is part of a path. The URL parser refuses what only looks like an address, such as a time.
 */
const ADDRESS = /(?<![\w/]|\b[\da-f]{1,4}:)[23][\da-f]{3}(?:::?[\da-f]{1,4}){1,7}(?:::)?(?!\w)/gi;

export function* addressesIn({ text, originOf }: Unescaped): Generator<Reading> {
  for (const { 0: url, index: start } of text.matchAll(ADDRESS)) {
    const index = originOf(start);
    yield { url, index, length: originOf(start + url.length) - index };
  }
}
