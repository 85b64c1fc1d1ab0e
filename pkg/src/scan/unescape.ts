// Undoes the escapes of HTML, Markdown and reports, and remembers where each character came from.

import { decodeHTMLAttribute } from 'entities/decode';
import { DEFANGED, refang } from '../blocklist/formats/defanged.js';

/** A character reference, which may have been escaped again, as in `&amp;amp;`. */
const REFERENCE = /&(?:amp;)*(?:#x?[\da-f]+;?|[a-z\d]+;)/;
const BACKSLASHED = /\\[!-/:-@[-`{-~]/;
const ESCAPE = new RegExp(`${REFERENCE.source}|${BACKSLASHED.source}|${DEFANGED.source}`, 'gi');

export interface Unescaped {
  text: string;
  /** The index in the original of what is at `index` in `text`. */
  originOf(index: number): number;
}

export function unescapeText(original: string): Unescaped {
  let origins: Uint32Array | undefined;
  let [read, written] = [0, 0];
  const copyUpTo = (end: number): void => {
    // No escape is shorter than its meaning.
    origins ??= new Uint32Array(original.length + 1);
    while (read < end) origins[written++] = read++;
  };
  const text = original.replace(ESCAPE, (escaped, ...rest) => {
    const index: number = rest.at(-2);
    const meaning = meaningOf(escaped);
    copyUpTo(index);
    origins?.fill(index, written, written + meaning.length);
    written += meaning.length;
    read += escaped.length;
    return meaning;
  });
  if (origins) copyUpTo(original.length + 1);
  return { text, originOf: (index) => origins?.[index] ?? index };
}

function meaningOf(escaped: string): string {
  if (escaped.startsWith('\\')) return escaped.slice(1);
  if (!escaped.startsWith('&')) return refang(escaped);
  return decodeHTMLAttribute(escaped.replace(/^&(?:amp;)+/i, '&'));
}
