// From a rule's pattern and options to an entry of the builder.
//
// A host with a literal path becomes an ordinary entry, which costs a few bytes. Any other rule
// becomes a pattern, which is stored as text: src/blocklist/pattern.rs has its syntax.

import type { Options } from './options.js';
import { canMatch, canPass, hostOf } from './reach.js';
import { Skip } from './skip.js';

export interface RuleEntry {
  kind:
    | 'rule'
    | 'importantRule'
    | 'prefixRule'
    | 'importantPrefixRule'
    | 'exception'
    | 'prefixException'
    | 'patternRule'
    | 'importantPatternRule'
    | 'patternException'
    | 'importantPatternException';
  /** A URL, or a pattern with its conditions. */
  text: string;
  /** The host, if it is an ordinary entry for all of one. */
  wholeHost?: string | undefined;
}

const REGEX = /^\/.*\/$/s;
/** `||`, a whole host, and the rest. */
const ANCHORED = /^\|\|([^/^*|:?@#\\%[\]]+|\[[\da-f:]+\])([/^].*)?$/s;
/** uBlock Origin reads a pattern that is only a name as that host, with or without anchors. */
const ONLY_NAME = /^(?:\|\|)?((?:[\p{L}\d][\p{L}\d_-]*\.)*[\p{L}\d_-]*[\p{L}\d])\|?$/u;
/** In a path, what the canonical form would drop or resolve, and so leave a wider rule. */
const LOST_IN_PATH = /\\|\/(?:\.|%2e){1,2}(?:\/|$)|(?:\/\/|%(?:25)*2f\/?)$/;
/** At the end of a prefix, half of an escape. */
const CUT_ESCAPE = /%(?:25)*[\da-f]?$/;
/** Anchored, with more after the host. `||*` straight before a path anchors nothing. */
const HAS_PATH = /^\|(?!\|?\*+[/^?]).*(?:[^:/][/?]|\^.)/s;
/** A pattern that can match the end of a host, and at most the `/` after it. */
const ENDS_HOST = /^(?:\|\||\|?[a-z]*:\/\/)?[^/?=&^|]*[^/?=&^|.*-][/^]?\|?$/;
/** A name that is anchored in a way that makes sense only if a name server matches it, with no URL. */
const DNS_RULE = /^(?:\|(?!\|)|(\|\||)(?=.*\^\|$))([\p{L}\d_*-]*\.[\p{L}\d_*.-]+)(?:\^\|?|\|)$/u;

/** What `$badfilter` compares. `/a/*` must not pass for the regular expression `/a/`. */
export function patternIdentity(written: string): string {
  return `${REGEX.test(written)} ${normalPattern(written, false)}`;
}

/** One spelling for the patterns that mean the same. */
function normalPattern(written: string, isException: boolean): string {
  return written
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(ONLY_NAME, isException ? '||$1/' : '||$1^')
    .replace(/\*+/g, '*')
    .replace(/^\|{0,2}\*|\*\|?$/g, '');
}

export function readRule(
  written: string,
  options: Options,
  isException: boolean,
): RuleEntry | Skip {
  if (REGEX.test(written)) return new Skip('a regular expression cannot be represented');
  const [, anchor = '://', dnsName] = (!options.namesPages && DNS_RULE.exec(written)) || [];
  let pattern = normalPattern(
    dnsName ? `${anchor}${hostOf(dnsName) ?? dnsName}^` : written,
    isException,
  );
  if (/^\|\|[^/^*]{254}/.test(pattern)) return new Skip('its host is over 253 characters');
  if (/^\|\|[^/^*]*@/.test(pattern)) return new Skip('user info is no part of what is matched');
  if (/^\|\|[^/^*]*\.[/^]/.test(pattern)) return new Skip('a final dot is no part of a host');

  // Unless it names pages, uBlock Origin lets a pattern block one only by the end of its host.
  const isForHost = !!dnsName || (!isException && !options.namesPages && !HAS_PATH.test(written));
  if (isForHost) {
    if (!ENDS_HOST.test(pattern)) {
      return new Skip('without $document or $all, it blocks only parts of pages', 'irrelevant');
    }
    // The condition `host` hides the path, so this would match every page.
    if (/[/^]\|$/.test(pattern)) return new Skip('a rule for a root page needs || or $document');
    pattern = pattern.replace(/(?<![/^:|])\|?$/, '^');
  }

  // `*$doc,domain=a.example` is a rule for that host.
  const [onlyHost] = options.hostLists.find((list) => /^[^~,]+$/.test(`${list}`)) ?? [];
  if (!pattern && onlyHost) pattern = `||${onlyHost}^`;

  const [, name, rest] = ANCHORED.exec(pattern) ?? [];
  const host = name && rest ? hostOf(name) : undefined;
  let { hostLists } = options;
  if (host && rest) {
    pattern = `||${host}${rest}`;
    hostLists = hostLists.filter((list) => !passesEverywhere(list, host));
    const entry = hostLists.length === 0 && ordinaryEntry(host, rest, options, isException);
    if (entry) return entry;
  } else if (/^\|\|[^/^]*[^ -~]/.test(pattern)) {
    return new Skip('part of an international name cannot be matched');
  }

  const glob = escaped(pattern) || '*';
  if (!canMatch(glob, isForHost && !host)) return new Skip('no URL can match it');
  if (!canPass(glob, isForHost, hostLists)) {
    return new Skip('its options leave out every host that it matches', 'irrelevant');
  }
  const kind = options.isImportant ? 'importantPattern' : 'pattern';
  const conditions = hostLists.map((list) => `=${list.join('|')}`);
  if (isForHost && !host) conditions.push('host');
  return {
    kind: `${kind}${isException ? 'Exception' : 'Rule'}`,
    text: [glob, ...conditions].join(' '),
  };
}

function ordinaryEntry(
  host: string,
  rest: string,
  { isImportant }: Options,
  isException: boolean,
): RuleEntry | undefined {
  const isPrefix = !rest.endsWith('^');
  const target = isPrefix ? rest : rest.slice(0, -1);
  const [path = '', query] = target.split('?', 2);
  const isLiteral =
    !/[*^|#]/.test(target) &&
    !LOST_IN_PATH.test(path) &&
    !(isPrefix ? CUT_ESCAPE : /(?:[/?]|%(?:25)*3f)$/).test(target);
  if (!isLiteral || !/[.:]/.test(host) || (isException && isImportant)) return undefined;

  const text = new URL(`http://${host}${escaped(target)}`).href;
  if (isException) return { kind: isPrefix ? 'prefixException' : 'exception', text };
  // An ordinary rule that ends a directory, or starts a query, already covers all that follows.
  const isOpen = query === undefined ? path.endsWith('/') : target === `${path}?`;
  if (isPrefix && !isOpen)
    return { kind: isImportant ? 'importantPrefixRule' : 'prefixRule', text };
  const wholeHost = target.length <= 1 ? host : undefined;
  return { kind: isImportant ? 'importantRule' : 'rule', text, wholeHost };
}

/** Whether `host` and all its subdomains pass `list`, which then says nothing. */
function passesEverywhere(list: string[], host: string): boolean {
  const isUnder = (inner: string, outer: string) => `.${inner}`.endsWith(`.${outer}`);
  const wanted = list.filter((name) => name[0] !== '~');
  const unwanted = list.filter((name) => name[0] === '~').map((name) => name.slice(1));
  return (
    (wanted.length === 0 || wanted.some((name) => isUnder(host, name))) &&
    !unwanted.some((name) => isUnder(host, name) || isUnder(name, host))
  );
}

/** With spaces and other characters that no URL holds written as a browser writes them. */
function escaped(text: string): string {
  return text
    .replace(/\p{Cs}/gu, '%ef%bf%bd')
    .replace(/[^!#-;=?-~]+/g, (run) => encodeURI(run).toLowerCase());
}
