// Reading files of records: lines, a table, or JSON Lines.

import { isUtf8 } from 'node:buffer';
import { MaybesetError, sizeInWords } from '../../core/errors.js';
import { Handle } from '../../core/handle.js';
import { MAX_KEY_BYTES } from '../../core/limits.js';
import * as wasm from '../../generated/records.js';
import { PackedKeys } from '../../records/packed-keys.js';
import { type Records, split } from '../../records/records.js';
import { inFile, messageOf } from '../errors.js';
import { openInput } from '../files.js';
import { note } from '../output.js';
import { ENCODING_REMEDY, toUtf8 } from '../text.js';
import { findLayout, type Layout, SAMPLE_ROWS } from './layout.js';
import type { RecordOptions, TableOptions } from './options.js';

/** Room for `SAMPLE_ROWS` that end in CRLF. */
const SAMPLE_BREAKS = 2 * SAMPLE_ROWS;

/** A table's first batch has no records: its text is any title, and its one span the header. */
export interface Batch extends Records {
  layout?: Layout;
}

/** The records of a file, as UTF-8. `input` is its bytes, for a caller that wants to see them too. */
export async function* readRecords(
  path: string,
  { table, field, encoding }: RecordOptions,
  input?: AsyncIterable<Uint8Array>,
): AsyncGenerator<Batch> {
  let splitter: Handle<wasm.RecordSplitter> | undefined;
  try {
    const chunks = toUtf8(input ?? openInput(path), encoding);
    if (table) {
      const head = await readHead(chunks);
      const layout = findLayout(textOf(head), table);
      if (!layout) return await checkEmpty(head, chunks);
      if (layout.guess) note(inFile(path, layout.guess).message);
      yield headerBatch(head, layout);
      splitter = new Handle(wasm.engine, () => columnSplitter(table, layout));
      yield* split(splitter, head.subarray(layout.start), false);
    } else {
      const { ofField, ofLines } = wasm.RecordSplitter;
      splitter = new Handle(wasm.engine, () => (field === undefined ? ofLines() : ofField(field)));
    }
    for await (const chunk of chunks) yield* split(splitter, chunk, false);
    yield* split(splitter, new Uint8Array(), true);
  } catch (error) {
    throw inFile(path, withRemedy(error, table));
  } finally {
    splitter?.free();
  }
}

/** Enough of a table to find its layout: the same lines, however the chunks fall. */
async function readHead(chunks: AsyncIterator<Uint8Array>): Promise<Buffer> {
  const head: Uint8Array[] = [];
  let [length, breaks] = [0, 0];
  while (breaks < SAMPLE_BREAKS && length <= MAX_KEY_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    head.push(value);
    length += value.length;
    for (const byte of value) if (isBreak(byte)) breaks++;
  }
  return Buffer.concat(head);
}

export function isBreak(unit: number | undefined): boolean {
  return unit === 0x0a || unit === 0x0d;
}

/** The first lines of `head`. Offsets in them must be offsets in it, so they must be valid. */
function textOf(head: Buffer): string {
  let breaks = 0;
  const last = head.findIndex((byte) => isBreak(byte) && ++breaks === SAMPLE_BREAKS);
  const sample = last < 0 ? head : head.subarray(0, last + 1);
  if (breaks === 0 && sample.length > MAX_KEY_BYTES) {
    throw new Error(`the record at line 1 is over the limit of ${sizeInWords(MAX_KEY_BYTES)}`);
  }
  const isCut = last < 0 && sample.length > MAX_KEY_BYTES;
  const whole = isCut ? sample.subarray(0, sample.findLastIndex(isBreak) + 1) : sample;
  if (!isUtf8(whole) || whole.includes(0)) {
    throw new Error(`this is not UTF-8 text, or has a zero byte; ${ENCODING_REMEDY}`);
  }
  return whole.toString();
}

/** The first rows were all empty, so any that follow are out of the layout's reach. */
async function checkEmpty(head: Buffer, rest: AsyncIterable<Uint8Array>): Promise<void> {
  const check = (bytes: Uint8Array): void => {
    if (!/[^\s,;|"]/.test(Buffer.from(bytes).toString())) return;
    throw new Error(`the table does not start within ${SAMPLE_ROWS} rows; remove the empty ones`);
  };
  check(head);
  for await (const chunk of rest) check(chunk);
}

function headerBatch(head: Buffer, layout: Layout): Batch {
  const { header, start } = layout;
  return {
    layout,
    text: head.subarray(0, start),
    spans: new Uint32Array(header ? [header.start, header.end] : []),
    keys: new PackedKeys(new Uint8Array(), new Uint32Array()),
    lines: new Float64Array(),
  };
}

function columnSplitter(table: TableOptions, layout: Layout): wasm.RecordSplitter {
  const { hasQuotes = true, isFeed = false } = table;
  const { delimiter, index, width, line } = layout;
  return wasm.RecordSplitter.ofColumn(
    delimiter.charCodeAt(0),
    hasQuotes,
    index,
    width,
    isFeed,
    line,
  );
}

/** The library's messages know nothing of options. */
function withRemedy(error: unknown, table: TableOptions | undefined): unknown {
  const flaw = error instanceof MaybesetError && error.values?.subject;
  if (flaw === 'encoding') return `${messageOf(error)}; ${ENCODING_REMEDY}`;
  if (flaw !== 'quote') return error;
  const other = table?.isFeed ? 'fetch it again' : 'give --no-quotes if quotes are plain text';
  return `${messageOf(error)}; mend it, or ${other}`;
}
