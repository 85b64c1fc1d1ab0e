// What the options of a rule come to for a top-level page load. Such a load is a first-party GET of
// type `document`, and the page that makes it is the page that it loads.

import { SINK } from '../formats/names.js';
import { Skip } from './skip.js';

/** uBlock Origin counts `elemhide` and its like as types, so `$document` still holds beside them. */
const OTHER_TYPES =
  'beacon|cname|css|ehide|elemhide|font|frame|genericblock|generichide|ghide|image|inline-font|inline-script|media|mp4|object|object-subrequest|other|ping|popunder|popup|script|shide|specifichide|stylesheet|subdocument|webrtc|websocket|xhr|xmlhttprequest';
/** Options that change a request or a page, instead of blocking it. */
const MODIFIERS =
  'cookie|csp|jsinject|permissions|queryprune|redirect-rule|removeheader|removeparam|replace|stealth|uritransform|urlskip';
const FIRST_PARTY = '1p|first-party|strict1p';
const THIRD_PARTY = '3p|third-party|strict3p';
const HOST_LISTS = 'domain|from|to|denyallow';
const NO_CONDITION = 'reason|_+';
const REDIRECTS = 'redirect|rewrite|empty';

const oneOf = (names: string) => new RegExp(`^(?:${names})$`);
const [isOtherType, isModifier, isFirstParty, isThirdParty, isHostList, isNoCondition, isRedirect] =
  [OTHER_TYPES, MODIFIERS, FIRST_PARTY, THIRD_PARTY, HOST_LISTS, NO_CONDITION, REDIRECTS].map(
    oneOf,
  ) as [RegExp, RegExp, RegExp, RegExp, RegExp, RegExp, RegExp];

/** Finds a `$` that is followed by an option of Adblock's. */
export const KNOWN_OPTION = new RegExp(
  `\\$~?(?:all|doc|document|important|badfilter|match-case|method|header|ipaddress|dnsrewrite|${[OTHER_TYPES, MODIFIERS, FIRST_PARTY, THIRD_PARTY, HOST_LISTS, REDIRECTS].join('|')})(?:$|[,=])`,
  'i',
);

const ALIASES = new Map([
  ['document', 'doc'],
  ['from', 'domain'],
  ['first-party', '1p'],
  ['~third-party', '1p'],
  ['~3p', '1p'],
]);

export interface Options {
  isImportant: boolean;
  /** Whether it names pages, by `$document` or `$all`, and does not merely leave its type open. */
  namesPages: boolean;
  /** The host must pass each: be under one of its names, if it has any, and under none with `~`. */
  hostLists: string[][];
}

/** The options in one spelling and order, as `$badfilter` compares them. */
export function splitOptions(text: string | undefined): string[] {
  const spell = (option: string) => {
    const [name = '', value] = option.trim().split(/=(.*)/);
    const values = value === undefined ? '' : `=${value.split('|').sort().join('|')}`;
    return (ALIASES.get(name) ?? name) + values;
  };
  const options = text ? text.toLowerCase().match(/(?:reason="[^"]*"|\\,|[^,])+/g) : [];
  return (options ?? [])
    .map(spell)
    .filter((option) => !isNoCondition.test(option.split('=', 1)[0] ?? ''))
    .sort();
}

/** uBlock Origin makes a rule for each type, so the other types beside `doc` are not part of ours. */
export function forPages(options: string[]): string[] {
  return options.includes('doc') ? options.filter((name) => !isOtherType.test(name)) : options;
}

export function readOptions(options: string[], isException: boolean): Options | Skip {
  const read: Options = { isImportant: false, namesPages: false, hostLists: [] };
  // Even `~script` leaves out pages: uBlock Origin reads it as the other parts of a page.
  let namesOthers = false;
  let isForPages = true;
  let unknown: string | undefined;
  for (const option of options) {
    const [, not, name = '', value = ''] = /^(~?)([^=]*)=?(.*)/s.exec(option) ?? [];
    const values = value.split('|');
    if (name === 'doc' || option === 'all') {
      if (not) isForPages = false;
      else read.namesPages = true;
    } else if (option === 'important') read.isImportant = true;
    // These two are for exceptions, and make a rule void.
    else if (!isException && /^(?:cname|genericblock)$/.test(name)) isForPages = false;
    else if (isOtherType.test(name)) namesOthers = true;
    else if (isFirstParty.test(name)) isForPages &&= !not;
    else if (isThirdParty.test(name)) isForPages &&= !!not;
    else if (isModifier.test(name)) isForPages = false;
    // A rule that redirects also blocks, but its exception only stops the redirection.
    else if (isRedirect.test(name)) isForPages &&= !isException;
    else if (name === 'method') {
      const isOpen = values.every((method) => method[0] === '~' && method !== '~get');
      isForPages &&= isOpen || values.includes('get');
    } else if (name === 'dnsrewrite' && !not && !isException && leadsNowhere(value)) {
      // In AdGuard, no ordinary exception cancels it.
      read.isImportant = true;
    } else if (isHostList.test(name) && !not && values.every(isHostName)) {
      read.hostLists.push(name === 'denyallow' ? values.map((host) => `~${host}`) : values);
    } else unknown ??= name.slice(0, 30);
  }
  if (!isForPages || (namesOthers && !read.namesPages)) {
    return new Skip('its options leave out the loading of a page', 'irrelevant');
  }
  return unknown === undefined ? read : new Skip(`its option $${unknown} cannot be evaluated`);
}

/** Whether AdGuard's `$dnsrewrite`, as a short value or as `CODE;TYPE;VALUE`, gives no real address. */
function leadsNowhere(rewrite: string): boolean {
  const isEmpty = /^(?:nxdomain|refused|servfail|noerror|)(?:;;)?$/.test(rewrite);
  return isEmpty || SINK.test(rewrite.replace(/^noerror;a+;/, ''));
}

/** `brand.*` needs the Public Suffix List, and `/brand/` a regular expression. */
function isHostName(text: string): boolean {
  return /^~?(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])$/.test(text);
}
