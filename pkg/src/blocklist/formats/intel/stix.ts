// The objects of STIX 2.0 and 2.1.

import { type EntryOrSkip, malformed, unapplied } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import {
  anyOf,
  type Indicator,
  irrelevant,
  isObject,
  isSet,
  type JsonObject,
  textOf,
} from './indicator.js';
import { readPattern, STIX_VALUES } from './stix-pattern.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d)(\.\d+)?(?:Z|([+-]\d\d):?(\d\d))?)?$/i;

/** `objects` are all those of a document, since one version of an object replaces another. */
export function readStix(objects: JsonObject[], options: PlainOptions): Indicator[] {
  const now = Date.now();
  const revoked = new Set(objects.filter((each) => isSet(each.revoked)).map(identityOf));
  const latest = new Map<unknown, number>();
  for (const object of objects) {
    const [identity, modified] = [identityOf(object), timeOf(object.modified)];
    if (modified > (latest.get(identity) ?? -Infinity)) latest.set(identity, modified);
  }

  const withdrawalOf = (object: JsonObject): EntryOrSkip[] | undefined => {
    // Revocation is permanent, so the order of the versions does not matter.
    if (revoked.has(identityOf(object))) return irrelevant('it is revoked');
    const isReplaced = timeOf(object.modified) < (latest.get(identityOf(object)) ?? -Infinity);
    return isReplaced ? irrelevant('a later version replaces it') : outOfDate(object, now);
  };
  return objects.flatMap((object) => {
    // Only an indicator has a pattern, so one with a misspelt type is not lost unnoticed.
    const isIndicator = object.type === 'indicator' || 'pattern' in object;
    const read = isIndicator ? readIndicator : readObservables;
    const indicator = read(object, options);
    const entries = indicator && withdrawalOf(object);
    return entries ? { ...indicator, entries } : (indicator ?? []);
  });
}

function identityOf(object: JsonObject): unknown {
  return object.id || object;
}

function readIndicator(object: JsonObject, options: PlainOptions): Indicator {
  const summary = textOf(object.pattern);
  // STIX 2.0 has no other language, and keeps an indicator's types in its labels.
  const language = textOf(object.pattern_type ?? 'stix');
  const isBenign = [object.indicator_types, object.labels].flat().includes('benign');
  const entries = /^stix$/i.test(language)
    ? readPattern(summary, options)
    : unapplied(`its pattern is in ${JSON.stringify(language)}, not STIX`);
  return {
    id: object.id,
    summary,
    entries,
    notThreat: isBenign ? 'it is marked benign' : undefined,
  };
}

/** An object that is a URL, a host or an address, or STIX 2.0's `observed-data` that holds some. */
function readObservables(object: JsonObject, options: PlainOptions): Indicator | undefined {
  const held = isObject(object.objects) ? Object.values(object.objects) : [object];
  const observables = held.filter(isObject).flatMap(({ type, value }) => {
    const read = STIX_VALUES.get(`${textOf(type)}:value`);
    return read && typeof value === 'string' ? { value, entries: read(value, options) } : [];
  });
  if (observables.length === 0) return undefined;
  return {
    id: object.id,
    summary: observables.map(({ value }) => value).join(' '),
    entries: anyOf(observables.map(({ entries }) => entries)),
    notThreat: 'it is an observable, not an indicator, and may be a victim',
  };
}

function outOfDate(object: JsonObject, now: number): EntryOrSkip[] | undefined {
  const start = object.valid_from ? timeOf(object.valid_from) : -Infinity;
  const end = object.valid_until ? timeOf(object.valid_until) : Infinity;
  if (Number.isNaN(start) || Number.isNaN(end)) {
    return malformed('its valid_from or valid_until is not a time such as 2030-01-31T12:00:00Z');
  }
  if (end <= now) return irrelevant(`it expired at ${object.valid_until}`);
  return Math.floor(start) > now
    ? unapplied(`it is valid only from ${object.valid_from}`)
    : undefined;
}

/** Milliseconds since 1970, or `NaN`. It keeps a fraction, as versions may be a microsecond apart. */
function timeOf(timestamp: unknown): number {
  const [, day, time = '00:00:00', fraction = 0, zoneHours = '+00', zoneMinutes = '00'] =
    TIMESTAMP.exec(textOf(timestamp)) ?? [];
  if (!day) return Number.NaN;
  return Date.parse(`${day}T${time}${zoneHours}:${zoneMinutes}`) + 1000 * Number(fraction);
}
