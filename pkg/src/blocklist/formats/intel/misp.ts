// The attributes of MISP's core format.

import { type EntryOrSkip, malformed, unapplied } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import {
  anyOf,
  type Indicator,
  irrelevant,
  isSet,
  type JsonObject,
  readAddressValue,
  readHostValue,
  readUrlValue,
  textOf,
  type ValueReader,
} from './indicator.js';
import { readPattern } from './stix-pattern.js';

/** Types that may describe a site, in a form that cannot be listed. */
const TRAFFIC_RULE = /^(?:snort|suricata|zeek|bro|pattern-in-traffic)$/;

/** A `uri` is often a path alone, and `gate.php` must not pass for a host. */
const readUri: ValueReader = (value, options) =>
  /^[^/]+\/\//.test(value) ? readUrlValue(value, options) : unapplied('the URI has no host');

/** An entry covers every port. */
const readPort: ValueReader = (value) =>
  /^\s*\d+\s*$/.test(value) ? [] : malformed('its port is not a number');

/** The reader of each part of a type's value. A `|` separates the parts. */
const PARTS = new Map<string, ValueReader[]>([
  ['url', [readUrlValue]],
  ['uri', [readUri]],
  ['domain', [readHostValue]],
  ['hostname', [readHostValue]],
  ['onion-address', [readHostValue]],
  ['ip-dst', [readAddressValue]],
  ['ip-src', [readAddressValue]],
  ['domain|ip', [readHostValue, readAddressValue]],
  ['hostname|port', [readHostValue, readPort]],
  ['ip-dst|port', [readAddressValue, readPort]],
  ['ip-src|port', [readAddressValue, readPort]],
  ['stix2-pattern', [readPattern]],
]);

/** Undefined for context, such as a comment, which is neither for detection nor about a site. */
export function readAttribute(attribute: JsonObject, options: PlainOptions): Indicator | undefined {
  const [type, value] = [textOf(attribute.type).trim().toLowerCase(), textOf(attribute.value)];
  const isForDetection = isSet(attribute.to_ids);
  if (!isForDetection && !PARTS.has(type)) return undefined;
  return {
    id: attribute.uuid ?? attribute.id,
    summary: `${type} ${value}`,
    entries: isSet(attribute.deleted) ? irrelevant('it is deleted') : read(type, value, options),
    notThreat: isForDetection ? undefined : 'its to_ids flag is not set',
  };
}

function read(type: string, value: string, options: PlainOptions): EntryOrSkip[] {
  const readers = PARTS.get(type);
  if (!readers) {
    if (type === 'link') return unapplied('a link is a reference; to list it, make its type url');
    return TRAFFIC_RULE.test(type) || value.includes('://')
      ? unapplied('a blocklist cannot match on its type')
      : irrelevant('it is not about a URL, a host or an address');
  }
  const parts = readers.length > 1 ? value.split('|') : [value];
  if (parts.length !== readers.length) return malformed('it must be two values with a | between');
  return anyOf(readers.map((readPart, index) => readPart(parts[index] as string, options)));
}
