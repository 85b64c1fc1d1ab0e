// Ranges of IP addresses, as firewall lists write them.

import * as wasm from '../../generated/blocklist.js';
import { type EntryOrSkip, malformed, unapplied } from './meaning.js';

const RANGE =
  /^\[?(\d+(?:\.\d+){3}|[\da-f]*:[\da-f]*:[\da-f:.]*)\]?(?:\/(\d+)|(?:\/|\s+(?=255))(\d+(?:\.\d+){3}))\s*(?:$|[#;])/i;
/** Private, loopback and link-local. Firewalls drop their packets, but browsers go there daily. */
const LOCAL_RANGES =
  '0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 ::/127 fc00::/7 fe80::/10';
/** IPv4 addresses are the IPv6 addresses that start with these 96 bits. */
const IPV4_PREFIX = '1'.repeat(16).padStart(96, '0');

let localPrefixes: string[] | undefined;

/** Reads CIDR, or an address and a netmask. */
export function readRange(line: string): EntryOrSkip[] | undefined {
  const [, address, length, mask] = RANGE.exec(line) ?? [];
  if (address === undefined) return undefined;
  const maskBits = mask && /^(1*)0*$/.exec(bitsOf(mask)?.slice(IPV4_PREFIX.length) ?? '-')?.[1];
  const prefixLength = Number(length ?? maskBits?.length);
  const prefix = prefixOf(address, prefixLength);
  if (prefix === undefined) {
    return malformed('it is not the first address of a range, with a valid length or netmask');
  }
  localPrefixes ??= LOCAL_RANGES.split(' ').map((range) => {
    const [first = '', bits] = range.split('/');
    return prefixOf(first, Number(bits)) as string;
  });
  if (localPrefixes.some((local) => local.startsWith(prefix) || prefix.startsWith(local))) {
    return unapplied('the range has private, loopback or link-local addresses');
  }
  const href = address.includes(':') ? `[${address}]` : address;
  return [{ kind: 'range', href: new URL(`http://${href}`).href, prefixLength }];
}

/** The bits that a range's addresses share. `192.0.2.77/8` has none, as it may well be a page. */
export function prefixOf(address: string, length: number): string | undefined {
  const bits = bitsOf(address);
  const end = length + (address.includes(':') ? 0 : IPV4_PREFIX.length);
  return bits && end <= bits.length && !bits.includes('1', end) ? bits.slice(0, end) : undefined;
}

/** The 128 binary digits of an address, or `undefined` if it is not one. */
export function bitsOf(address: string): string | undefined {
  // Inside an IPv6 address, the URL parser refuses ambiguous IPv4 such as `192.0.02.1`.
  const url = `http://[${address.includes(':') ? '' : '::ffff:'}${address}]`;
  let host: string;
  try {
    host = new URL(url).hostname;
  } catch {
    return undefined;
  }
  return wasm.parseAddress(wasm.engine().write(host))?.toString(2).padStart(128, '0');
}
