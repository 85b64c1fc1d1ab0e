// Finding STIX objects and MISP attributes in the bundles, events and responses that hold them.

import { MaybesetError } from '../../../core/errors.js';
import { malformed, unapplied } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import { type Indicator, isObject, isSet, type JsonObject, textOf } from './indicator.js';
import { readAttribute } from './misp.js';
import { readStix } from './stix.js';

/** Not `RelatedEvent`, which is about other events, nor `ShadowAttribute`, which is a proposal. */
const MEMBERS = ['objects', 'response', 'Event', 'Attribute', 'Object'];
/** Real documents have about five levels. Thousands would overflow the stack. */
const MAX_DEPTH = 100;
const STRAY = malformed('it is not a STIX object, nor a MISP event or attribute');
const MORE_PAGES: Indicator = {
  id: undefined,
  summary: '"more": true',
  entries: unapplied('the TAXII server has more objects than this page; give every page'),
};

/** What a document holds, before any of it is read. */
interface Contents {
  stixObjects: JsonObject[];
  attributes: JsonObject[];
  /** What is of neither format. */
  strays: unknown[];
  hasMorePages: boolean;
}

/** Undefined if `json` is neither STIX nor MISP. */
export function indicatorsIn(json: unknown, options: PlainOptions): Indicator[] | undefined {
  const contents: Contents = {
    stixObjects: [],
    attributes: [],
    strays: [],
    hasMorePages: false,
  };
  gather(json, contents, false, 0);
  const { stixObjects, attributes, strays, hasMorePages } = contents;
  if (strays.length > 0 && stixObjects.length + attributes.length === 0) return undefined;
  return [
    ...(hasMorePages ? [MORE_PAGES] : []),
    ...readStix(stixObjects, options),
    ...attributes.flatMap((attribute) => readAttribute(attribute, options) ?? []),
    ...strays.map((stray) => ({ id: undefined, summary: textOf(stray), entries: STRAY })),
  ];
}

function gather(value: unknown, contents: Contents, isInDeleted: boolean, depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new MaybesetError('INVALID_KEY', 'the STIX or MISP document is nested too deeply');
  }
  if (Array.isArray(value))
    for (const item of value) gather(item, contents, isInDeleted, depth + 1);
  else if (isObject(value))
    gatherObject(value, contents, isInDeleted || isSet(value.deleted), depth);
  else contents.strays.push(value);
}

function gatherObject(
  object: JsonObject,
  contents: Contents,
  deleted: boolean,
  depth: number,
): void {
  const { type, id } = object;
  if (typeof type === 'string' && type !== 'bundle') {
    if (type === 'indicator' || textOf(id).includes('--')) contents.stixObjects.push(object);
    else if ('value' in object) contents.attributes.push({ ...object, deleted });
    else contents.strays.push(object);
    return;
  }
  const members = MEMBERS.flatMap((name) => object[name] ?? []);
  // A bundle, an event and a MISP object may each be empty.
  const isContainer = type === 'bundle' || 'info' in object || 'template_uuid' in object;
  if (!isContainer && !MEMBERS.some((name) => name in object)) contents.strays.push(object);
  // In a list of pages, the last one decides.
  if ('objects' in object) contents.hasMorePages = isSet(object.more);
  gather(members, contents, deleted, depth);
}
