// Starting on a table: reading its first rows, and making the splitter for the rest.

import { isUtf8 } from 'node:buffer';
import { sizeInWords } from '../../core/errors.js';
import { MAX_KEY_BYTES } from '../../core/limits.js';
import * as wasm from '../../generated/records.js';
import { ENCODING_REMEDY } from '../text.js';
import type { Layout } from './layout.js';
import type { TableOptions } from './options.js';
import { type Excerpt, SAMPLE_ROWS } from './sample.js';

const [LF, CR] = [0x0a, 0x0d];

export function isBreak(unit: number | undefined): boolean {
  return unit === LF || unit === CR;
}

/** Enough of a table to hold the sample that starts on `line`. */
export async function readHead(chunks: AsyncIterator<Uint8Array>, line: number): Promise<Buffer> {
  const head: Uint8Array[] = [];
  let [length, breaks] = [0, 0];
  // A line may end in two.
  while (breaks < 2 * (line + SAMPLE_ROWS) && length <= MAX_KEY_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    head.push(value);
    length += value.length;
    for (const byte of value) if (isBreak(byte)) breaks++;
  }
  return Buffer.concat(head);
}

/** The same lines of `head`, however its chunks fell. Their offsets are its own, so they must be valid. */
export function excerptOf(head: Buffer, line: number): Excerpt {
  const start = afterLines(head, 0, line - 1) ?? head.length;
  const isCut = head.length > MAX_KEY_BYTES;
  const end =
    afterLines(head, start, SAMPLE_ROWS) ?? (isCut ? head.findLastIndex(isBreak) + 1 : head.length);
  if (isCut && end === 0) {
    throw new Error(`the record at line 1 is over the limit of ${sizeInWords(MAX_KEY_BYTES)}`);
  }
  const bytes = head.subarray(0, end);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error(`this is not UTF-8 text, or has a zero byte; ${ENCODING_REMEDY}`);
  }
  return { text: bytes.subarray(start).toString(), start, line };
}

/** The offset that is `count` lines on from `start`, if there are so many. */
function afterLines(bytes: Buffer, start: number, count: number): number | undefined {
  let offset = start;
  for (let lines = 0; lines < count; offset++) {
    if (offset === bytes.length) return undefined;
    if (isBreak(bytes[offset]) && !(bytes[offset] === CR && bytes[offset + 1] === LF)) lines++;
  }
  return offset;
}

/** The first rows were all empty, so any that follow are out of the layout's reach. */
export async function checkEmpty(head: Buffer, rest: AsyncIterable<Uint8Array>): Promise<void> {
  const check = (bytes: Uint8Array): void => {
    if (!/[^\s,;|"]/.test(Buffer.from(bytes).toString())) return;
    throw new Error(
      `the table does not start within ${SAMPLE_ROWS} rows; give --header-line, or remove the empty ones`,
    );
  };
  check(head);
  for await (const chunk of rest) check(chunk);
}

export function columnSplitter(layout: Layout, table: Partial<TableOptions>): wasm.RecordSplitter {
  const { delimiter, index, width, line, header, isFound } = layout;
  const { hasQuotes, isFeed = false } = table;
  return wasm.RecordSplitter.ofColumn({
    delimiter,
    index,
    width,
    line,
    isFeed,
    names: isFound && header ? header.cells : [],
    hasQuotes: hasQuotes ?? true,
    // Quotes are part of CSV, but many programs write other delimiters without them.
    doubtsQuotes: hasQuotes === undefined && !',;'.includes(delimiter),
  });
}
