// Telling the rules that can match no page, which would otherwise count as taken.

import { parentsOf } from '../subdomains.js';

const SCHEMES = ['http://', 'https://', 'ftp://', 'ws://', 'wss://'];
/** A host with any port, or the start of those, and then the rest of a URL. */
const AUTHORITY = /^([\w.-]*|\[[\da-f:]*\]|\[[\da-f:]*$)(?::(\d*))?([/^].*)?$/;
/** All that a pattern with the condition `host` can see. */
const ORIGIN =
  /^(?:\|\||\|?[a-z]*:\/\/)?(?:[\w.*-]*(?::[\d*]*)?|[\da-f*:[]*[*\]](?::[\d*]*)?)[/^]?$/;
const NAMED_HOST = /^(\|\||\|?[a-z]*:\/\/)(\w[\w.-]*)[/^:]/;

/** Whether some URL can match `glob`, which is in lower case and escaped. In doubt, it can. */
export function canMatch(glob: string, isForHost: boolean): boolean {
  if (isForHost && !ORIGIN.test(glob)) return false;
  // What follows a wildcard, or has no anchor, can be in a URL's fragment, which may hold anything.
  const [, anchor, piece = '', end] = /^(\|\|?)([^*]*?)(\*|\|?$)/.exec(glob) ?? [];
  if (!anchor) return true;
  const endsUrl = end === '|';
  const scheme = anchor === '|' ? SCHEMES.find((each) => piece.startsWith(each)) : '';
  if (scheme === undefined) return !endsUrl && SCHEMES.some((each) => each.startsWith(piece));

  const [, name, port, rest] = AUTHORITY.exec(piece.slice(scheme.length)) ?? [];
  if (name === undefined || name.includes('..') || Number(port) > 65_535) return false;
  // A URL has a slash after its host.
  if (rest === undefined) return !endsUrl;
  return (scheme ? hostOf(name) !== undefined : canEndHost(name)) && isAsParsed(rest);
}

/** `||` may start at any label, so `||10.1^` matches 192.0.10.1. */
function canEndHost(name: string): boolean {
  const labels = name.split('.').filter(Boolean);
  while (/(?:^|\.)\d+$/.test(name) && labels.length < 4) labels.unshift('1');
  return hostOf(labels.join('.')) !== undefined;
}

/** Whether a path can start so, once a browser has resolved its dots and escaped its characters. */
function isAsParsed(start: string): boolean {
  const url = `http://a.example/${start.slice(1).replace(/[|^]/g, '&')}x`;
  return new URL(url).href === url;
}

/** `name` as a URL has it, unless the parser would make another host of it, as it does of `10.1`. */
export function hostOf(name: string): string | undefined {
  if (/^(?:[\w-]+\.)*[a-z][a-z-]*$/.test(name) && !name.includes('xn--')) return name;
  try {
    const { hostname } = new URL(`http://${name}`);
    const isSame = hostname === name || /[^ -~]|^\[/.test(name);
    return isSame && /^(?:[\w-]+(?:\.[\w-]+)*|\[.*\])$/.test(hostname) ? hostname : undefined;
  } catch {
    return undefined;
  }
}

/** Whether some host that `glob` can match passes each of `hostLists`, as `Options` describes them. */
export function canPass(glob: string, isForHost: boolean, hostLists: string[][]): boolean {
  // Where only the host is seen, `://` can match in just one place.
  const isAnchored = isForHost || glob[0] === '|';
  const [, anchor, named] = (isAnchored && NAMED_HOST.exec(glob)) || [];
  const wanted = hostLists.map((list) => list.filter((name) => name[0] !== '~'));
  const required = [...wanted, named ? [named] : []].filter((names) => names.length > 0);
  if (required.length === 0) return true;
  const sets = required.map((names) => new Set(names));
  const all = new Set(hostLists.flat());
  // If any host passes, so does the longest of the required names that it is under.
  return (anchor && anchor !== '||' ? [named as string] : required.flat()).some((host) => {
    const names = [host, ...parentsOf(host)];
    const isExcluded = names.some((name) => all.has(`~${name}`));
    return !isExcluded && sets.every((set) => names.some((name) => set.has(name)));
  });
}
