// Threat intelligence in JSON: STIX 2 and MISP. Unlike other feeds, a document is read whole.

import { MaybesetError, sizeInWords } from '../../../core/errors.js';
import type { EntryOrSkip } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import { indicatorsIn } from './envelopes.js';
import { irrelevant, textOf } from './indicator.js';

const MAX_DOCUMENT_BYTES = 2 ** 27;
/** How much of its start is searched for a sign that a text is a document. */
export const HEAD_LENGTH: number = 2 ** 20;

const STARTS_OBJECT = /^[\s[]*\{\s*"/;
const SIGNS = [
  /"type"\s*:\s*"(?:bundle|indicator)"/,
  /"id"\s*:\s*"[a-z\d-]{3,250}--[\da-f]{8}-/,
  /"(?:to_ids|Event|Attribute)"\s*:/,
  // A search that found nothing.
  /"(?:objects|response)"\s*:\s*\[\s*\]/,
];
const LINE_BREAK_OR_ID = /\r\n?|\n|"(?:uu)?id"\s*:\s*"([^"\\]*)"/g;

/** A STIX object or a MISP attribute, in the terms of a line. */
export interface DocumentItem {
  /** The first line that has its id, or else 1. */
  line: number;
  /** Its id, and then its pattern or value. */
  text: string;
  entries: EntryOrSkip[];
}

export interface IntelDocument {
  json: unknown;
  items: DocumentItem[];
  lineCount: number;
}

/** Whether a text that starts with `head` seems to be a document, though perhaps a broken one. */
export function startsDocument(head: string): boolean {
  return STARTS_OBJECT.test(head) && SIGNS.some((sign) => sign.test(head.slice(0, HEAD_LENGTH)));
}

export function checkDocumentSize(bytes: number): void {
  if (bytes <= MAX_DOCUMENT_BYTES) return;
  const limit = `the limit of ${sizeInWords(MAX_DOCUMENT_BYTES)}`;
  const message = `the STIX or MISP document is over ${limit}; export it in parts, or without attachments`;
  throw new MaybesetError('TOO_LARGE', message);
}

/** Undefined for text of any other format. Throws if the document is broken or too large. */
export function readDocument(text: string, options: PlainOptions): IntelDocument | undefined {
  if (!startsDocument(text)) return undefined;
  checkDocumentSize(text.length);
  const json = parse(text.replace(/^\ufeff/, ''));
  const indicators = indicatorsIn(json, options);
  if (!indicators) return undefined;
  const { lineOfId, lineCount } = findLines(text);
  const items = indicators.map(({ id, summary, entries, notThreat }) => ({
    line: lineOfId.get(id) ?? 1,
    text: id ? `${textOf(id)} ${summary}` : summary,
    entries: notThreat && !options.isGoodList ? irrelevant(notThreat) : entries,
  }));
  return { json, items, lineCount };
}

/** One JSON value, or an array of the values of JSON Lines. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const values = parseLines(text);
    if (values) return values;
    // The message may quote the text, and a terminal would obey its control characters.
    const cause = (error as Error).message.replace(/\p{Cc}+/gu, ' ');
    const message = `the STIX or MISP document is cut short or is not valid JSON (${cause}); download or export it again`;
    throw new MaybesetError('INVALID_KEY', message);
  }
}

function parseLines(text: string): unknown[] | undefined {
  try {
    return Array.from(text.matchAll(/\S[^\r\n]*/g), ([line]) => JSON.parse(line));
  } catch {
    return undefined;
  }
}

function findLines(text: string): { lineOfId: Map<unknown, number>; lineCount: number } {
  const lineOfId = new Map<unknown, number>();
  let line = 1;
  for (const [, id] of text.trimEnd().matchAll(LINE_BREAK_OR_ID)) {
    if (id === undefined) line++;
    else if (!lineOfId.has(id)) lineOfId.set(id, line);
  }
  return { lineOfId, lineCount: line };
}
