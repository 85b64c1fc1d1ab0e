// Undoes the escapes of HTML, Markdown, JSON and reports, and remembers where each character came from.

import { decodeHTMLAttribute } from 'entities/decode';
import { DEFANGED, refang } from '../blocklist/formats/defanged.js';

/** A character reference, which may have been escaped again, as in `&amp;amp;`. */
const REFERENCE = /&(?:amp;)*(?:#x?[\da-f]+;?|[a-z\d]+;)/;
const BACKSLASHED = /\\(?:[!-/:-@[-`{-~]|u[\da-f]{4})/;
const WHITE_SPACE: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\t': '\t' };
/** `(.)` is left out, since prose has it between words: "a dot (.) is". */
const SPACED_DOT = / ?(?:\[ ?\. ?\]|[[({] ?dot ?[\])}]) ?/;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');

/** The escapes to undo, in order. Defanging is last, since its brackets may be escaped. */
export type Escapes = RegExp[];
export const ALL_ESCAPES: Escapes = [
  anyOf(REFERENCE, BACKSLASHED, /\\[nrt]/),
  anyOf(SPACED_DOT, DEFANGED),
];
/** Without those that add or remove white space, which a browser may read as they are written. */
export const SURE_ESCAPES: Escapes = [anyOf(REFERENCE, BACKSLASHED), DEFANGED];

const IN_NAME = String.raw`[-\p{L}\p{N}]`;
/** A reader sees a gap at these tags, so the words on their two sides are not one name. */
const BLOCK = String.raw`(?:p|div|br|hr|li|[dou]l|d[dt]|t[dhr]|table|h[1-6]|blockquote|pre)[\s/>]`;
/** Tags and comments that a reader does not see, between two characters of a link: `bad<b>.example`. */
export const TAGS_IN_WORDS: RegExp = new RegExp(
  `(?<=${IN_NAME}|[./:])(?:<(?!/?${BLOCK})[/!a-z][^<>]*>)+(?=[./:]{0,3}${IN_NAME})`,
  'giu',
);

export interface Unescaped {
  text: string;
  /** The index in the original of what is at `index` in `text`. */
  originOf(index: number): number;
}

export function unescapeText(original: string, escapes: Escapes): Unescaped {
  return escapes.reduce(undo, { text: original, originOf: (index) => index });
}

function undo({ text: original, originOf }: Unescaped, pattern: RegExp): Unescaped {
  let origins: Uint32Array | undefined;
  let [read, written] = [0, 0];
  const copyUpTo = (end: number): void => {
    // No escape is shorter than its meaning.
    origins ??= new Uint32Array(original.length + 1);
    while (read < end) origins[written++] = read++;
  };
  const text = original.replace(pattern, (escaped: string, index: number) => {
    const meaning = meaningOf(escaped);
    copyUpTo(index);
    origins?.fill(index, written, written + meaning.length);
    written += meaning.length;
    read += escaped.length;
    return meaning;
  });
  if (origins) copyUpTo(original.length + 1);
  return { text, originOf: (index) => originOf(origins?.[index] ?? index) };
}

function meaningOf(escaped: string): string {
  if (escaped.startsWith('<')) return '';
  if (/^\\u/i.test(escaped)) return String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
  if (/^\\\p{L}/u.test(escaped)) return WHITE_SPACE[escaped] ?? escaped;
  if (escaped.startsWith('\\')) return escaped.slice(1);
  if (!escaped.startsWith('&')) return refang(escaped.replaceAll(' ', ''));
  return decodeHTMLAttribute(escaped.replace(/^&(?:amp;)+/i, '&'));
}
