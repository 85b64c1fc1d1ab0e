// Reading a line as feeds write it. docs/blocklist.md lists the formats.

import { hrefOf } from './url.js';

type EntryKind = 'plain' | 'rule' | 'importantRule' | 'exception' | 'prefixException';

export interface FeedEntry {
  kind: EntryKind;
  href: string;
  /** False for an exception. */
  blocks: boolean;
}

/** An entry, or the reason that there is none. */
export type Reading = FeedEntry | string;

const COMMENT = /^(?:[!;#]|\/\/(?:\s|$)|\[(?:adblock|ublock|adguard).*\]$)/i;
/** For any site, or for sites and their paths. With a scheme, the line is a URL with a fragment. */
const COSMETIC = /^(?:#[@?$%]*#[^\s#]|###[a-z_-]|[^\s:#|]+#[@?$%]*#\S|[^\s/#|]+\$@?\$\S)/i;
/** Adblock's syntax, in a rule that is not anchored to a host. */
const OTHER_RULE =
  /^(?:[|@]|\/[^/])|\^(?:$|\$)|\$~?(?:all|badfilter|csp|css|doc(?:ument)?|domain|font|frame|image|important|match-case|media|object|other|ping|popup|redirect|removeparam|script|stylesheet|subdocument|third-party|[13]p|websocket|xmlhttprequest|xhr)(?:$|[,=])/;
const UNCONDITIONAL = /^(?:all|doc|document|important)$/;
const DNSMASQ = /^(address|server|local)=\/(.*)\/([^/]*)$/;
const ADDRESS = /^(?:0|\d+(?:\.\d+){3}|[\da-f]*:[\da-f]*:[\da-f:.]*(?:%\w+)?)$/i;
const RANGE = /^\d+(?:\.\d+){3}\/(?:[89]|[12]\d|3[0-2])$/;
/** Addresses that lead nowhere, by which hosts files and dnsmasq block a name. */
const SINK = /^(?:0|0\.0\.0\.0|127\.[\d.]+|255\.255\.255\.255|[0:]+1?)$/;
const LOCAL_NAME =
  /^(?:localhost\d?(?:\.localdomain\d?)?|local|broadcasthost|ip6-[a-z]+|0\.0\.0\.0)\.?$/i;
const DEFANGED = /\[(\.|:|:\/\/|\/)\]|\[dot\]|\(\.\)|\{\.\}/gi;

const REDIRECTS = 'it gives the name an address or a server, and does not block it';

/** What `line`, which has no line break, lists. A comment or a blank line lists nothing. */
export function readLine(line: string): Reading[] {
  const whole = line.trim();
  if (COSMETIC.test(whole)) return ['a cosmetic rule hides part of a page, and blocks no URL'];
  if (whole === '' || COMMENT.test(whole)) return [];
  const text = (whole.split(/\s[#;]/, 1)[0] ?? '').trimEnd().replace(/^"(.*)"$/, '$1');

  if (/^(?:@@)?\|\|/.test(text)) return [readRule(text)];
  const dnsmasq = DNSMASQ.exec(text);
  if (dnsmasq) {
    const [, directive, names = '', target = ''] = dnsmasq;
    const blocks = !target || (directive === 'address' && (target === '#' || SINK.test(target)));
    return readNames(names.split('/'), blocks);
  }
  const [first = '', ...names] = (text.split('#', 1)[0] ?? '').split(/\s+/);
  if (names.length > 0 && ADDRESS.test(first)) return readNames(names, SINK.test(first));
  if (OTHER_RULE.test(text)) return ['only rules that start with || can be represented'];
  if (RANGE.test(text)) return ['a range of addresses cannot be represented'];
  if (LOCAL_NAME.test(text)) return [];
  return readPlain(ADDRESS.test(text) && text.includes(':') ? `[${text}]` : text);
}

function readNames(names: string[], blocks: boolean): Reading[] {
  const listed = names.filter((name) => name && !LOCAL_NAME.test(name));
  return blocks || listed.length === 0 ? listed.flatMap(readPlain) : [REDIRECTS];
}

function readPlain(written: string): Reading[] {
  // Feeds do leave spaces in paths, but these are between fields.
  if (/[^\S ]|\/ | (?:\S{1,8}:\/\/|www\.)/.test(written)) return ['the line has several fields'];
  const text = written.replace(/^([a-z]+:\/\/)?\*\./i, '$1');
  const refanged = text.replace(DEFANGED, (_, mark = '.') => mark).replace(/^hxxp/i, refangScheme);
  const entry = readUrl('plain', refanged);
  if (refanged === text || /^hxxp/i.test(text)) return [entry];
  // With a working scheme and host, brackets in the path may be meant as they are.
  const literal = readUrl('plain', text);
  return typeof literal === 'string' ? [entry] : [entry, literal];
}

function refangScheme(start: string, _: number, text: string): string {
  return /^hxxps?:\//i.test(text) ? 'http' : start;
}

function readRule(text: string): Reading {
  const [, isException, pattern = '', options] = /^(@@)?\|\|(.*?)(?:\$([^$]*))?$/s.exec(text) ?? [];
  const names = options?.toLowerCase().split(',') ?? [];
  if (!names.every((name) => UNCONDITIONAL.test(name))) {
    return 'the rule has a condition other than $all, $document or $important';
  }
  // After a host, `^|` and a wildcard at the end say no more than `^` and nothing.
  const target = pattern.replace(/^([^/]*)\^\|$|\^\*?$|(?<=\/)\*$/, '$1');
  if (/[*^|#]|^[^/]*\.$/.test(target)) return 'the rule is a pattern that cannot be represented';
  if (/^[^/]*\/\^$/.test(pattern)) return 'a rule for the root page would block its whole host';
  if (isException && /^[^/]*:\d+(?:[/^]|$)|\/\^$/.test(pattern)) {
    return 'an exception for one port, or for a directory alone, would cancel more than it says';
  }

  const exception = /\^[*|]?$/.test(pattern) ? 'exception' : 'prefixException';
  const rule = names.includes('important') ? 'importantRule' : 'rule';
  return readUrl(isException ? exception : rule, `http://${target}`);
}

function readUrl(kind: EntryKind, text: string): Reading {
  let href: string;
  try {
    href = hrefOf(text);
  } catch {
    return 'it is not a URL or a host';
  }
  if (!href) return 'it has no host';
  const url = new URL(href);
  // The parser is lenient: it takes `a.example,phishing` for a name, and `42` for an address.
  if (!/^(?:[\w.-]+|\[.*\])$/.test(url.hostname) || /^0\.[\d.]+$/.test(url.hostname)) {
    return 'it is not a URL or a host';
  }
  const isRoot = /^(?:\/|%(?:25)*2f)*$/i.test(url.pathname) && /^\??&*$/.test(url.search);
  if (isRoot && url.hash) return 'a page known only by its fragment would block its whole host';
  if (isRoot && url.username && !text.includes('//')) return 'it is an e-mail address';
  return { kind, href, blocks: kind !== 'exception' && kind !== 'prefixException' };
}
