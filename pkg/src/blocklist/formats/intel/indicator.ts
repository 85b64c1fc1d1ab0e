// What STIX and MISP share: an item of a document, and the typed values in it.

import { Skip } from '../../adblock/skip.js';
import { numberOf, readRange } from '../addresses.js';
import { refang } from '../defanged.js';
import { readUrl } from '../entry.js';
import { type EntryOrSkip, malformed } from '../meaning.js';
import { PlainLines, type PlainOptions } from '../plain.js';

/** Far beyond any URL that can be listed, and short enough to parse quickly. */
const LONGEST_VALUE = 2 ** 20;
/** Characters beyond ASCII are left to the URL parser, which knows international names. */
const HOST = /^[\w.\u00a1-\uffff-]+$/;
const ADDRESS = /^([\da-f.:]+)(?:\/(\d+))?$/i;

export type JsonObject = Record<string, unknown>;

/** A STIX object or a MISP attribute. */
export interface Indicator {
  id: unknown;
  /** What a report shows after the id, such as the pattern. */
  summary: string;
  entries: EntryOrSkip[];
  /** Why a feed must not block its entries. A list of good sites takes them all the same. */
  notThreat?: string | undefined;
}

/** Reads a value as what its type says, so that it cannot pass for a line of another format. */
export type ValueReader = (value: string, options: PlainOptions) => EntryOrSkip[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Some writers give a boolean as a number or a string. */
export function isSet(flag: unknown): boolean {
  return /^(?:true|1)$/i.test(textOf(flag));
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function irrelevant(reason: string): EntryOrSkip[] {
  return [new Skip(reason, 'irrelevant')];
}

export const readUrlValue: ValueReader = (value, options) => {
  const text = value.trim();
  if (text.length > LONGEST_VALUE) return malformed('it is too long');
  // A URL parser drops these, and would make one entry of two.
  if (/[\p{Cc}\u2028\u2029]/u.test(text)) return malformed('the URL has a line break or a control');
  // With no path, a space is in the host. Such text could pass for a row of a firewall's list.
  if (!/^[^\s/]+(?:\/|$)/.test(text)) return malformed('it is not a URL or a host');
  return new PlainLines(options).readSpellings(text);
};

export function readHostValue(value: string): EntryOrSkip[] {
  const host = refang(value.trim()).replace(/^\*\./, '');
  return HOST.test(host) ? readUrl(host) : malformed('it is not the name of a host');
}

/** An address, or a range in CIDR notation. */
export function readAddressValue(value: string): EntryOrSkip[] {
  const [text = '', address = '', length] = ADDRESS.exec(refang(value.trim())) ?? [];
  if (numberOf(address) === undefined) return malformed('it is not an IP address');
  const isSingle = length === undefined || length === (address.includes(':') ? '128' : '32');
  return isSingle ? readUrl(address) : (readRange(text) ?? malformed('it is not an IP address'));
}

/** The entries of values that each stand alone, so that a malformed one does not spoil the rest. */
export function anyOf(values: EntryOrSkip[][]): EntryOrSkip[] {
  const all = values.flat();
  const entries = all.filter((each) => !(each instanceof Skip));
  const skips = all.filter((each) => each instanceof Skip);
  const loss = skips.find(({ lost }) => lost !== 'irrelevant');
  if (loss) return entries.length > 0 ? [...entries, new Skip(loss.reason, 'rule')] : [loss];
  return all;
}
