// Chooses the hosts that start a link. The others are part of a link, or of a mail address.

import { parse } from 'tldts';
import { OTHER_SCRIPT, SEPARATOR } from './characters.js';
import { pathEnd } from './ends.js';
import { type Host, hostsIn } from './hosts.js';

const RESERVED_OR_WWW = /^www\.|\.(?:example|invalid|localhost|test)$/;
const AFTER_SEPARATOR = new RegExp(`(?:${SEPARATOR}|${OTHER_SCRIPT})$`, 'u');

export interface Start extends Host {
  /** Whether it is more likely a word, such as `notes.txt`, and so matters only if it is listed. */
  isUnlikely: boolean;
}

export function* startsIn(text: string): Generator<Start> {
  /** Where the path that is being read ends, and whether its query has begun. */
  let [linkEnd, isInQuery, read] = [0, false, 0];
  /** Up to here, a browser would take a name after `@` for the host of the last URL. */
  let authorityEnd = 0;
  for (const host of hostsIn(text)) {
    const { start, hasScheme } = host;
    const before = text.slice(Math.max(0, start - 6), start);
    const isInside = start < linkEnd;
    isInQuery ||= isInside && /[?#]/.test(text.slice(read, start));
    read = start;
    const isUnlikely = !hasScheme && (!isKnown(text, host) || /(?<!\/)\/$/.test(before));
    if (hasScheme) {
      // These are carried by the link, and are checked with it.
      if (isInside && ((isInQuery && /[=?#]$/.test(before)) || before === '/v3/__')) continue;
      const length = text.slice(host.end).search(/[\s/\\?#]|$/);
      authorityEnd = host.end + length;
    } else {
      if (isInside && (isUnlikely || !AFTER_SEPARATOR.test(before))) continue;
      if (start >= authorityEnd && isInMailAddress(text, host, before)) continue;
    }
    yield { ...host, isUnlikely };
    isInQuery = false;
    // A path inside another ends with it, so that no part of the text is read again.
    if (host.hasPath && !isUnlikely && host.end >= linkEnd) linkEnd = pathEnd(text, host.end);
  }
}

function isKnown(text: string, { nameStart, nameEnd }: Host): boolean {
  const name = text.slice(nameStart, nameEnd).toLowerCase();
  const { isIcann, isIp } = parse(name, { extractHostname: false });
  return Boolean(isIcann || isIp) || RESERVED_OR_WWW.test(name);
}

function isInMailAddress(text: string, { nameEnd, hasPath }: Host, before: string): boolean {
  return /^@\w/.test(text.slice(nameEnd, nameEnd + 2)) || (!hasPath && /\w@$/.test(before));
}
