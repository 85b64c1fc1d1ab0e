// From text to the URL that a browser would visit. Rust takes it from there to the canonical form.

import { MaybesetError, typeName, wrongValue } from '../core/errors.js';

/** A URL that the parser would leave as it is, unless it also has something `UNSETTLED`. */
const SETTLED = /^https?:\/\/[a-z\d.-]{1,229}\.[a-z]{2,23}\/[\w!#-&(-/:;=?@~]*$/;
/** Punycode, which the parser checks, and what may be a dot segment. */
const UNSETTLED = /xn--|\/\.|%2[eE]/;
/** Nearly every other URL starts so, and its host needs no further check. */
const ORDINARY = /^https?:\/\/(?!https?\/)[\w.-]{1,253}\/\S*$/;
/** An address as a server reports it, perhaps with the name of an interface. */
const BARE_IPV6 = /^([\da-f]*:[\da-f]*:[\da-f:.]*)(?:%[\w.-]+)?$/i;
/** A scheme where the host should be, or stuck to it, as in `https://https://bad.example/`. */
const SECOND_SCHEME = /^[^:]*:[/\\]*(?:[^/\\?#]*:\/\/|https?(?::\/|\/\/))/i;
/** The schemes whose hosts the platform's parser puts into their standard spelling. */
const WEB_SCHEME = /^(?:https?|ftp|wss?):/i;
const SCHEME = /^([a-z][a-z\d+.-]*):(.*)/is;
/** A scheme whose URL shows the content of another, which follows it. */
const WRAPPER = /^(?:view-source|blob|filesystem): */i;
/** Schemes whose URLs would otherwise pass for `host:port` or `user:password@host`. */
const HOSTLESS =
  /^(?:about|acct|callto|data|facetime|geo|im|javascript|magnet|mailto|news|sips?|sms|tel|urn|xmpp)$/i;
/** Punycode takes quadratic time. DNS resolves no name of even a quarter of this length. */
export const LONGEST_INTERNATIONAL_HOST = 1024;
/**
 * What Punycode would hide in a host: a typographic quote, or at its end any punctuation beyond
 * ASCII, save the three that the parser takes for a dot.
 */
const FOREIGN_PUNCTUATION = /[\p{Pi}\p{Pf}]|(?![!-~\u3002\uff0e\uff61])\p{P}$/u;
const MOST_WRAPPERS = 8;

/**
 * The URL that a browser would visit for `input`, as the platform writes it. For a URL with no host it
 * is the empty string, which is in no list.
 */
export function hrefOf(input: unknown): string {
  if (typeof input !== 'string' && typeName(input) !== 'URL') {
    throw wrongValue('INVALID_URL', 'a URL', 'a string or a URL object', input);
  }
  const text = `${input}`;
  // Parsing is nearly half the cost of a lookup.
  if (isSettled(text)) return text;
  try {
    refuseIf(hasSecondUrl(text));
    const url = ORDINARY.test(text) ? new URL(text) : parseLoosely(withoutIgnored(text));
    const href = url?.href ?? '';
    if (!url || !href.includes('..')) return href;
    // Dots after an IP address keep the parser from seeing it as one.
    url.hostname = url.hostname.replace(/(?<!\.)\.+$/, '');
    return url.href;
  } catch {
    // The text is left out, as it may be private.
    throw new MaybesetError('INVALID_URL', 'this is not a URL, nor a host with or without a path');
  }
}

/** Whether `text` is surely a URL of a named host that the platform's parser would leave as it is. */
export function isSettled(text: string): boolean {
  return SETTLED.test(text) && !UNSETTLED.test(text);
}

/** Whether white space and another URL follow the first, which the parser would take for its path. */
function hasSecondUrl(text: string): boolean {
  // These two hold a document or a program.
  if (/^\s*(?:data|javascript):\S/i.test(text)) return false;
  const afterStart = text.slice(text.search(/\.|\/\/\S|:[^\s/]/));
  return /\s[^\s/=?]*(?::\/\/|\bwww\.)/i.test(afterStart);
}

function parseLoosely(text: string, wrappers = 0): URL | undefined {
  if (WEB_SCHEME.test(text)) return parseWeb(text);
  const address = BARE_IPV6.exec(text)?.[1];
  if (address) return new URL(`http://[${address}]`);
  if (WRAPPER.test(text)) {
    refuseIf(wrappers === MOST_WRAPPERS);
    return parseLoosely(text.replace(WRAPPER, ''), wrappers + 1);
  }
  const [, scheme, rest = ''] = SCHEME.exec(text) ?? [];
  if (scheme === undefined) return parseWithoutScheme(text);
  // A word and a colon before a URL are a label, as in `URL: https://bad.example/`.
  refuseIf(/^\s*https?:/i.test(rest));
  // In `a.examplehttps://b.example`, a host that runs into a URL would pass for a part of its scheme.
  refuseIf(scheme.includes('.') && /(?:https?|ftp)$/i.test(scheme));
  if (HOSTLESS.test(scheme)) return undefined;
  if (/^[/\\]{2}/.test(rest)) {
    return /^..[^/\\?#]/s.test(rest) ? parseWeb(`http:${rest}`) : undefined;
  }
  const isPort = /^\d*(?:[/\\?#]|$)/.test(rest) && scheme.includes('.');
  if (isPort || /^(?:\d{1,5}(?:[/\\?#]|$)|[^/\\?#]*@)/.test(rest)) return parseWithoutScheme(text);
  // With an unknown scheme, what has a dot may be a host, so "no" would not be certain.
  refuseIf(text.includes('.'));
  return undefined;
}

function parseWithoutScheme(text: string): URL {
  // After `http://`, a bare path would pass for a host, and so would a quoted one or a list of them.
  refuseIf(/^(?:[/\\](?![/\\])|[^/\\?#]*[\s"'`(){},;=])/.test(text));
  // In `1.https://bad.example/`, the scheme and what is stuck to it would pass for one too.
  refuseIf(/^[^/\\?#]*https?:\/\//i.test(text));
  return parseWeb(`http://${text}`);
}

function parseWeb(text: string): URL {
  const authority = /:[/\\]*([^/\\?#]*)/.exec(text)?.[1] ?? '';
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  refuseIf(host.length > LONGEST_INTERNATIONAL_HOST && /[^ -~]|%|xn--/i.test(host));
  refuseIf(FOREIGN_PUNCTUATION.test(host) || SECOND_SCHEME.test(text));
  const url = new URL(text);
  // A browser visits `a,b.bad.example`, but no top-level domain has punctuation: that is the
  // surrounding text's, as in `https://bad.example,`.
  const name = url.hostname.replace(/(?<!\.)\.+$/, '');
  refuseIf(name !== '' && !isHost(name.slice(name.lastIndexOf('.') + 1)));
  return url;
}

function refuseIf(isInvalid: boolean): void {
  if (isInvalid) throw new TypeError();
}

/** The platform's parser is lenient, and takes `a.example,phishing` for a name. */
export function isHost(hostname: string): boolean {
  return /^(?:[\w.-]+|\[.*\])$/.test(hostname);
}

/** `text` less what browsers ignore: tabs, line breaks, and controls and space around it. */
export function withoutIgnored(text: string): string {
  let start = 0;
  while (text.charCodeAt(start) <= 0x20) start++;
  return text
    .slice(start)
    .replace(/[\t\n\r]/g, '')
    .trim();
}
