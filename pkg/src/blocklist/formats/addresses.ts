// Ranges of IP addresses, as firewall lists write them.

import * as wasm from '../../generated/blocklist.js';
import { type EntryOrSkip, malformed, type RangeEntry, unapplied } from './meaning.js';

const IPV4 = String.raw`\d+(?:\.\d+){3}`;
const ADDRESS = String.raw`\[?(${IPV4}|[\da-f]*:[\da-f]*:[\da-f:.]*)\]?`;
const END = String.raw`\s*(?:$|[#;])`;
/** CIDR, or an address and a netmask. */
const PREFIX = new RegExp(String.raw`^${ADDRESS}(?:/(\d+)|(?:/|\s+(?=255))(${IPV4}))${END}`, 'i');
/** The first address and the last, or only the last number of that. */
const SPAN = new RegExp(String.raw`^${ADDRESS}\s*\p{Pd}\s*(?:${ADDRESS}|(\d+))${END}`, 'iu');
/** DShield's rows: the first address, the last, the prefix length, and then other fields. */
const ROW = new RegExp(String.raw`^(${IPV4})\s+(${IPV4})\s+(\d+)(?:\s|$)`);
const ROW_HEADER = /^start\s+end\s+net(?:block|mask)(?:\s|$)/i;
/** Private, loopback and link-local. Firewalls drop their packets, but browsers go there daily. */
const LOCAL_RANGES =
  '0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 ::/127 fc00::/7 fe80::/10';

let localRanges: RangeEntry[] | undefined;

export function readRange(line: string): EntryOrSkip[] | undefined {
  if (ROW_HEADER.test(line)) return [];
  const range = readPrefix(line) ?? readSpan(line) ?? readRow(line);
  if (range === undefined) return undefined;
  if (typeof range === 'string') return malformed(range);
  localRanges ??= LOCAL_RANGES.split(' ').map(readPrefix) as RangeEntry[];
  if (localRanges.some(({ first, last }) => first <= range.last && range.first <= last)) {
    return unapplied('the range has private, loopback or link-local addresses');
  }
  return [range];
}

/** A range, or what is wrong with it. `undefined` for a line of another form. */
type Reading = RangeEntry | string | undefined;

function readPrefix(line: string): Reading {
  const [, address, length, mask] = PREFIX.exec(line) ?? [];
  if (address === undefined) return undefined;
  const maskBits = mask && /^(1*)0*$/.exec(numberOf(mask)?.toString(2).slice(-32) ?? '-')?.[1];
  const hostBits = (address.includes(':') ? 128 : 32) - Number(length ?? maskBits?.length);
  const first = numberOf(address);
  const size = hostBits >= 0 && 1n << BigInt(hostBits);
  // `192.0.2.77/8` may well be a page.
  if (first === undefined || !size || first % size !== 0n) {
    return 'it is not the first address of a range, with a valid length or netmask';
  }
  return { kind: 'range', first, last: first + size - 1n };
}

function readSpan(line: string): Reading {
  const [, start, end, lastNumber] = SPAN.exec(line) ?? [];
  if (start === undefined) return undefined;
  return between(start, end ?? start.replace(/(?<=[.:])\w*$/, lastNumber as string));
}

function readRow(line: string): Reading {
  const [, start, end = '', length] = ROW.exec(line) ?? [];
  if (start === undefined) return undefined;
  const range = between(start, end);
  const fits =
    typeof range === 'string' ||
    Number(range.last - range.first) + 1 === 2 ** (32 - Number(length));
  return fits ? range : 'its prefix length is not that of the range between its addresses';
}

function between(start: string, end: string): RangeEntry | string {
  // Where every number is padded to three digits, none is octal.
  const unpadded = (text: string) =>
    /^\d{3}(?:\.\d{3}){3}$/.test(text) ? text.split('.').map(Number).join('.') : text;
  const [first, last] = [start, end].map((text) => numberOf(unpadded(text)));
  const isOneFamily = start.includes(':') === end.includes(':');
  if (first === undefined || last === undefined || !isOneFamily || first > last) {
    return 'a range must go from one address up to another of the same family';
  }
  return { kind: 'range', first, last };
}

/** The fewest CIDR blocks that make up `range`: each one's first address, as a URL, and its length. */
export function* blocksOf({ first, last }: RangeEntry): Generator<[href: string, length: number]> {
  for (let start = first; start <= last; ) {
    // The largest power of two that divides the start, and is no more than what is left.
    const alignment = (start & -start).toString(2).length - 1;
    const hostBits = Math.min(alignment, (last - start + 1n).toString(2).length - 1);
    const groups = start.toString(16).padStart(32, '0').match(/..../g) as string[];
    yield [new URL(`http://[${groups.join(':')}]`).href, 128 - hostBits];
    start += 1n << BigInt(hostBits);
  }
}

/** The 128 bits of an address, or `undefined` if it is not one. IPv4 is taken as `::ffff:a.b.c.d`. */
export function numberOf(address: string): bigint | undefined {
  // Inside an IPv6 address, the URL parser refuses ambiguous IPv4 such as `192.0.02.1`.
  const url = `http://[${address.includes(':') ? '' : '::ffff:'}${address}]`;
  let host: string;
  try {
    host = new URL(url).hostname;
  } catch {
    return undefined;
  }
  return wasm.parseAddress(wasm.engine().write(host));
}
