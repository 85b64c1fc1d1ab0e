// Chooses the hosts that start a link. The others are part of a link, or of a mail address.

import { OTHER_SCRIPT, SEPARATOR } from './characters.js';
import { pathEnd } from './ends.js';
import { type Host, hostsIn } from './hosts.js';
import { isKnown } from './names.js';

/** What follows this in a link may be another URL, which is checked with that link. */
const CARRIER = /[?#]|\/v3\/__/;
const AFTER_SEPARATOR = new RegExp(`(?:${SEPARATOR}|${OTHER_SCRIPT})$`, 'u');

export interface Start extends Host {
  /** Whether it is more likely a word, such as `notes.txt` or `https://`, and so matters only if it is listed. */
  isUnlikely: boolean;
}

export function* startsIn(text: string): Generator<Start> {
  /** Where the path that is being read ends, and whether it has had a `CARRIER`. */
  let [linkEnd, isCarried, read] = [0, false, 0];
  /** Up to here, a browser would take a name after `@` for the host of the last URL. */
  let authorityEnd = 0;
  /** The next `?`, `&` or `"`. It is kept so that no part of the text is searched again. */
  let nextMark = -1;
  for (const host of hostsIn(text)) {
    const { start, hasScheme } = host;
    const before = text.slice(Math.max(0, start - 2), start);
    const isInside = start < linkEnd;
    isCarried = isInside && (isCarried || CARRIER.test(text.slice(read, start)));
    read = start;
    if (isCarried && nextMark < start) nextMark = start + text.slice(start).search(/[?&"]|$/);
    // More parameters follow, so this is in the middle of a query, and is checked with its link.
    if (isCarried && nextMark < linkEnd && text[nextMark] === '&') continue;
    const name = text.slice(host.nameStart, host.nameEnd);
    const isUnlikely = hasScheme
      ? name === ''
      : !(isKnown(name) || /^www\./i.test(name)) || /(?<!\/)\/$/.test(before);
    if (hasScheme) {
      if (isCarried && /(?:[=?#]|__)$/.test(before)) continue;
      authorityEnd = host.end + text.slice(host.end).search(/[\s/\\?#]|$/);
    } else {
      if (isInside && (isUnlikely || !AFTER_SEPARATOR.test(before))) continue;
      // Proofpoint writes `*` for a character that it has moved.
      if (isCarried && before.endsWith('*')) continue;
      if (start >= authorityEnd && isInMailAddress(text, host, before)) continue;
    }
    yield { ...host, isUnlikely };
    isCarried = false;
    // A path inside another ends with it, so that no part of the text is read again.
    if (host.hasPath && !isUnlikely && host.end >= linkEnd) linkEnd = pathEnd(text, host.end);
  }
}

function isInMailAddress(text: string, { nameEnd, hasPath }: Host, before: string): boolean {
  return /^@\w/.test(text.slice(nameEnd, nameEnd + 2)) || (!hasPath && /\w@$/.test(before));
}
