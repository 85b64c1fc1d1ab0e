// From the text of one URL or host to its entry.

import { NOT_UTF8, UNREADABLE } from '../adblock/skip.js';
import { hrefOf, isHost, isSettled } from '../url.js';
import { type EntryOrSkip, malformed, unapplied } from './meaning.js';

/** A name that is already as a URL has it. Most lines of most lists have one. */
const SETTLED_NAME = /^(?:[a-z\d-]{1,63}\.){1,9}[a-z]{2,23}$/;
/** What may make a URL more or less than one page: a fragment, or the end of a directory or a query. */
const NOT_PAGE = /#|(?:[/?&]|2[fF])$/;
/** A path that names a directory, and a query that says nothing. */
const OF_DIRECTORY = /(?:\/|%(?:25)*2f)(?:\?&*)?$/i;
const ROOT = /^(?:\/|%(?:25)*2f)*$/i;
const IPV4 = /^\d[\d.]+$/;
/** An address that leads nowhere, or a range that is written wrongly. */
const NO_SITE = /^0\.[\d.]+$|^[\d.]+-[\d.-]*$/;
const NOT_A_URL = 'it is not a URL or a host';

function isSettledName(text: string): boolean {
  return SETTLED_NAME.test(text) && !text.includes('xn--');
}

export function readUrl(text: string, ignoresQuery = false): EntryOrSkip[] {
  // These two need no parser, which takes longer than all else that is done with an entry.
  if (isSettledName(text)) return [{ kind: 'plain', href: `http://${text}/`, wholeHost: text }];
  if (!ignoresQuery && isSettled(text) && !NOT_PAGE.test(text)) {
    return [{ kind: 'plain', href: text, wholeHost: undefined }];
  }
  if (NOT_UTF8.test(text)) return [UNREADABLE];
  let href: string;
  try {
    href = hrefOf(text);
  } catch {
    return malformed(NOT_A_URL);
  }
  if (!href) return malformed('it has no host');
  const url = new URL(href);
  const { hostname, pathname } = url;
  if (!isHost(hostname) || NO_SITE.test(hostname)) return malformed(NOT_A_URL);
  if (!/[.:]/.test(withoutExtraDots(hostname))) return malformed('its host has only one label');
  const hasScheme = /^[^/]*\/\//.test(text);
  // Browsers read `198.51.100` as 198.51.0.100, and `010` as 8. Other programs do not.
  if (!hasScheme && IPV4.test(hostname) && text.split(/\.?(?:[:/?#]|$)/, 1)[0] !== hostname) {
    return malformed('an IPv4 address must be four numbers, with no leading zeros');
  }

  const [target = '', fragment] = href.split('#', 2);
  if (ignoresQuery && url.search) url.search = '?';
  const isDirectory = OF_DIRECTORY.test(pathname) && /^\??&*$/.test(url.search);
  const isRoot = isDirectory && ROOT.test(pathname);
  if (fragment !== undefined && (isRoot || /^[/!]/.test(fragment))) {
    return unapplied('a page known only by its fragment would block others with it');
  }
  if (isRoot && url.username && !hasScheme) return malformed('it is an e-mail address');
  // A query or a fragment, even an empty one, belongs to a page.
  if (isDirectory && (fragment !== undefined || target.includes('?'))) {
    return [{ kind: 'page', href: url.origin + pathname, wholeHost: undefined }];
  }
  const wholeHost = isRoot ? withoutExtraDots(hostname) : undefined;
  return [{ kind: 'plain', href: url.href, wholeHost }];
}

/** A host as a guard compares it. */
export function withoutExtraDots(hostname: string): string {
  return hostname.split('.').filter(Boolean).join('.');
}

/** Whether `entries` cover single pages, and no directory or host. */
export function arePages(entries: EntryOrSkip[]): boolean {
  return entries.every(
    (each) => 'href' in each && (each.kind === 'page' || !OF_DIRECTORY.test(each.href)),
  );
}
