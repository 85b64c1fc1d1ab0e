// What the formats of name servers share.

import { Skip } from '../adblock/skip.js';
import { readUrl } from './entry.js';
import { type EntryOrSkip, malformed, type UrlEntry } from './meaning.js';

/** Addresses that lead nowhere. Debian's 127.0.1.1 is not one: it names the machine itself. */
export const SINK: RegExp = /^(?:0|0\.0\.0\.0|127\.0\.0\.1|255\.255\.255\.255|[0:]+1?)$/;
export const LOCAL_NAME: RegExp =
  /^(?:localhost\d?(?:\.localdomain\d?)?|local|broadcasthost|ip6-[a-z]+|0\.0\.0\.0)\.?$/i;

export const WILDCARD_EXEMPTION: Skip = new Skip(
  'subdomains cannot be exempt without their host',
  'exception',
);
export const SEVERAL_STATEMENTS = 'each statement must start on a line of its own';

/** What a line does to a name. With none of these, it gives it a real address or server. */
export type Action = Exclude<UrlEntry['kind'], 'page'> | undefined;

export function readName(name: string, action: Action): EntryOrSkip[] {
  if (LOCAL_NAME.test(name)) return [];
  if (!action) return malformed('it gives the name an address or a server, and does not block it');
  if (/[/\\?#@:\s]/.test(name)) return malformed('it is not the name of a host');
  if (action === 'plain') return readUrl(name);
  return readUrl(name).map((each) => ('wholeHost' in each ? { ...each, kind: action } : each));
}

/** Blocks `name` if `address` leads nowhere. */
export function readAddressOf(name: string, address: string): EntryOrSkip[] {
  return readName(name, SINK.test(address) ? 'plain' : undefined);
}

/** The one spelling of a name, for comparing it. */
export function bare(name: string): string {
  return name.toLowerCase().replace(/\.$/, '');
}
