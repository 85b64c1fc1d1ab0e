// A blocklist refuses a very long host, but a browser may shorten one to a name that it can visit.

import { LONGEST_INTERNATIONAL_HOST } from '../blocklist/url.js';
import { decoded } from './carried.js';
import { INVISIBLE } from './characters.js';

const UP_TO_PATH = /^(?:[a-z][-+.a-z\d]*:)?[/\\]*[^/\\?#]*/i;
/** Escapes of ASCII stay, since they could become the marks that divide a URL. */
const ESCAPED_BEYOND_ASCII = /(?:%[89a-f][\da-f])+/gi;
/** A browser keeps the two joiners, which some scripts need in a name. */
const DROPPED = new RegExp(String.raw`(?!\p{Join_Control})${INVISIBLE}`, 'gu');

/** `url` with an overlong host as a browser reads it. If that is still too long, DNS cannot resolve it. */
export function unpadded(url: string): string {
  if (url.length <= LONGEST_INTERNATIONAL_HOST) return url;
  return url.replace(UP_TO_PATH, (start) =>
    start.replace(ESCAPED_BEYOND_ASCII, decoded).replace(DROPPED, ''),
  );
}
