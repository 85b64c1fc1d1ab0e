import { MaybesetError } from '../core/errors.js';

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$/;

/** Requires HTTPS: over HTTP, anyone on the network could see each lookup, or empty an unsigned list. */
export function checkAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isLocal = url?.protocol === 'http:' && LOOPBACK.test(url.hostname);
  if (!url || !(url.protocol === 'https:' || isLocal)) {
    const message = "the list's address must start with https://, or with http://localhost";
    throw new MaybesetError('INVALID_URL', message);
  }
  if (url.username || url.password) {
    const message = "the list's address cannot have a user or a password; put a token in its query";
    throw new MaybesetError('INVALID_URL', message);
  }
  return address;
}

/** The host of a URL, or of the URL inside a `blob:` or `filesystem:` URL. Empty if there is none. */
export function hostOf(url: string): string {
  const inner = url.replace(/^(?:blob|filesystem):/, '');
  return URL.canParse(inner) ? new URL(inner).hostname.replace(/\.$/, '') : '';
}

/** Normalizes a host name. Returns `undefined` unless `text` is just a host, with no port or path. */
export function parseHost(text: unknown): string | undefined {
  const isBare = typeof text === 'string' && /^(?:[^\s/\\?#@:]+|\[[\da-f:]+\])$/i.test(text);
  const host = isBare ? hostOf(`http://${text}`) : '';
  return /^(?:[\w-]+(?:\.[\w-]+)*|\[.+\])$/.test(host) ? host : undefined;
}

/** Whether `host` is `site` or one of its subdomains. */
export function isWithin(host: string, site: string): boolean {
  return host === site || host.endsWith(`.${site}`);
}

export function isWithinAny(host: string, sites: string[]): boolean {
  return sites.some((site) => isWithin(host, site));
}

export function isWebPage(url: string): boolean {
  return /^https?:\/\//.test(url);
}

export function withoutFragment(url: string): string {
  return url.split('#', 1)[0] ?? url;
}
