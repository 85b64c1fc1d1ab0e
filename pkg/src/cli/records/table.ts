// Reads the first rows of a table, and tells the record splitter how to read the rest.

import { isUtf8 } from 'node:buffer';
import { sizeInWords } from '../../core/errors.js';
import { MAX_KEY_BYTES } from '../../core/limits.js';
import { ENCODING_REMEDY } from '../text.js';
import type { Layout } from './layout.js';
import type { TableOptions } from './options.js';
import { SAMPLE_ROWS, type SampleText } from './sample.js';
import type { Format } from './splitter.js';

const [LF, CR] = [0x0a, 0x0d];

export function isLineBreak(unit: number | undefined): boolean {
  return unit === LF || unit === CR;
}

/** Reads enough of a table to include `SAMPLE_ROWS` lines from `line` on. */
export async function readHead(chunks: AsyncIterator<Uint8Array>, line: number): Promise<Buffer> {
  const head: Uint8Array[] = [];
  let [length, breaks] = [0, 0];
  // A CRLF line end takes two bytes.
  const wanted = 2 * (line + SAMPLE_ROWS);
  while (breaks < wanted && length <= MAX_KEY_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    head.push(value);
    length += value.length;
    for (let i = 0; i < value.length && breaks < wanted; i++) if (isLineBreak(value[i])) breaks++;
  }
  return Buffer.concat(head);
}

/**
 * Up to `SAMPLE_ROWS` lines of `head` from `line` on, so that detection does not depend on chunk
 * sizes. They must be valid UTF-8, or offsets in the decoded text would not match those in `head`.
 */
export function sampleTextOf(head: Buffer, line: number): SampleText {
  const start = afterLines(head, 0, line - 1) ?? head.length;
  const isCut = head.length > MAX_KEY_BYTES;
  const end =
    afterLines(head, start, SAMPLE_ROWS) ??
    (isCut ? head.findLastIndex(isLineBreak) + 1 : head.length);
  if (isCut && end === 0) {
    throw new Error(`the record at line 1 is over the limit of ${sizeInWords(MAX_KEY_BYTES)}`);
  }
  const bytes = head.subarray(0, end);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error(`this is not UTF-8 text, or has a zero byte; ${ENCODING_REMEDY}`);
  }
  return { text: bytes.subarray(start).toString(), start, line };
}

/** The offset `count` lines after `start`, or undefined if there are fewer lines. */
function afterLines(bytes: Buffer, start: number, count: number): number | undefined {
  let offset = start;
  for (let lines = 0; lines < count; offset++) {
    if (offset === bytes.length) return undefined;
    if (isLineBreak(bytes[offset]) && !(bytes[offset] === CR && bytes[offset + 1] === LF)) lines++;
  }
  return offset;
}

/** For a table whose sampled rows were all empty. Throws if it has data later, which would be lost. */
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

export function tableFormat(layout: Layout, options: Partial<TableOptions>): Format {
  const { delimiter, index, width, line, header } = layout;
  const { hasQuotes, isFeed = false } = options;
  const table = {
    delimiter,
    index,
    width,
    line,
    isFeed,
    names: header?.cells ?? [],
    isSole: options.headerLine !== undefined,
    hasQuotes: hasQuotes ?? true,
    // CSV has standard quoting, but programs that write other delimiters often treat quotes as
    // plain text. So the splitter reports ambiguous quotes, unless the user chose a column of real
    // CSV.
    doubtsQuotes: hasQuotes === undefined && !(options.column && ',;'.includes(delimiter)),
  };
  return { table };
}
