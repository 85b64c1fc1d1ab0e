// A list that a program gives as strings: lines, the text of a file, or a STIX or MISP document.

import { readDocument } from '../../blocklist/formats/intel/document.js';
import type { PlainOptions } from '../../blocklist/formats/plain.js';
import { naming, typeName, wrongValue } from '../../core/errors.js';
import { batchesOf, type Many } from '../batches.js';
import type { Input, Item } from './input.js';

export function inputOf(
  label: string,
  feed: Many<string | URL>,
  options: PlainOptions = {},
): Input {
  return { label, items: itemsOf(label, batchesOf(feed), options) };
}

async function* itemsOf(
  label: string,
  batches: AsyncIterable<(string | URL)[]>,
  options: PlainOptions,
): AsyncGenerator<Item[]> {
  let line = 0;
  const read = (value: string | URL): Item[] => {
    if (typeof value !== 'string' && typeName(value) !== 'URL') {
      throw wrongValue('INVALID_KEY', 'a line', 'a string', value);
    }
    const document = naming(label, () => readDocument(`${value}`, options));
    if (!document) return linesOf(`${value}`, () => ++line);
    const items = document.items.map((item) => ({ ...item, line: line + item.line }));
    line += document.lineCount;
    return items;
  };
  for await (const batch of batches) yield batch.flatMap(read);
}

/** A string of several lines is a file's text, whose last line may have been cut. */
function linesOf(text: string, nextLine: () => number): Item[] {
  const lines = text.split(/\r\n?|\n/);
  const last = lines.pop() as string;
  const whole = lines.map((each) => ({ line: nextLine(), text: each, hasLineBreak: true }));
  if (whole.length === 0) return [{ line: nextLine(), text: last }];
  return last ? [...whole, { line: nextLine(), text: last, isOpenEnded: true }] : whole;
}
