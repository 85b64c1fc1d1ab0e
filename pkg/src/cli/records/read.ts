// The one reader of files of records: lines, a table, or JSON.

import { MaybesetError } from '../../core/errors.js';
import { Handle } from '../../core/handle.js';
import * as wasm from '../../generated/records.js';
import { PackedKeys } from '../../records/packed-keys.js';
import { type Records, split } from '../../records/records.js';
import { inFile, messageOf } from '../errors.js';
import { openInput } from '../files.js';
import { note } from '../output.js';
import { ENCODING_REMEDY, toUtf8 } from '../text.js';
import { firstFields, readJsonHead } from './json.js';
import { findLayout, type Layout, onlyColumn } from './layout.js';
import {
  JSON_NAME,
  type RecordOptions,
  TABLE_NAME,
  type TableOptions,
  TSV_NAME,
} from './options.js';
import { checkEmpty, columnSplitter, excerptOf, readHead } from './table.js';

export interface Batch extends Records {
  /** On a table's first batch, which has no records: its text is any title, and its one span the header. */
  layout?: Layout;
  /** Whether the records are the items of a JSON list, so that `text` is not the file's own. */
  isList?: boolean;
}

type Chunks = AsyncGenerator<Uint8Array>;

/** How to go on with a file, once its start has been read. */
interface Opening {
  createSplitter(): wasm.RecordSplitter;
  /** What has been read of the records. */
  head?: Uint8Array;
  header?: Batch;
  isList?: boolean;
}

/** The records of a file, as UTF-8. `input` is its bytes, for a caller that wants to see them too. */
export async function* readRecords(
  path: string,
  options: RecordOptions,
  input?: AsyncIterable<Uint8Array>,
): AsyncGenerator<Batch> {
  let opening: Opening | undefined;
  let splitter: Handle<wasm.RecordSplitter> | undefined;
  try {
    const chunks = toUtf8(input ?? openInput(path), options.encoding);
    opening = await open(path, chunks, options);
    if (!opening) return;
    const { createSplitter, head, header, isList = false } = opening;
    if (header) yield header;
    const handle = new Handle(wasm.engine, createSplitter);
    splitter = handle;
    function* batchesOf(chunk: Uint8Array, isLast: boolean): Generator<Batch> {
      for (const records of split(handle, chunk, isLast)) yield { ...records, isList };
    }
    if (head) yield* batchesOf(head, false);
    for await (const chunk of chunks) yield* batchesOf(chunk, false);
    yield* batchesOf(new Uint8Array(), true);
  } catch (error) {
    const flaw = error instanceof MaybesetError && error.values?.subject;
    const remedy = flaw && remedyFor(`${flaw}`, options);
    const counting = opening?.isList ? ' (each item of the list counts as a line)' : '';
    throw inFile(path, `${messageOf(error)}${counting}${remedy ? `; ${remedy}` : ''}`);
  } finally {
    splitter?.free();
  }
}

/** Undefined for a table with no rows. */
async function open(
  path: string,
  chunks: Chunks,
  options: RecordOptions,
): Promise<Opening | undefined> {
  const { table, field, isLines, maxLineBytes } = options;
  if (table) return openTable(path, chunks, table);
  if (field !== undefined) return openJson(chunks, field === '.' ? '' : field);

  // Taken as lines, these would give keys that nobody asks for, and "no" for every real one.
  if (!isLines && TABLE_NAME.test(path)) {
    const head = await readHead(chunks, 1);
    const layout = onlyColumn(
      excerptOf(head, 1),
      usualDelimiter(path),
      chooseKeys('column', options),
    );
    return { head, createSplitter: () => columnSplitter(layout, {}) };
  }
  if (!isLines && JSON_NAME.test(path)) {
    const opening = await openJson(chunks, '');
    const fields = firstFields(opening.head);
    if (fields) throw new Error(`this is JSON, with ${fields}; ${chooseKeys('field', options)}`);
    return opening;
  }
  return { createSplitter: () => wasm.RecordSplitter.ofLines(maxLineBytes) };
}

async function openTable(
  path: string,
  chunks: Chunks,
  table: TableOptions,
): Promise<Opening | undefined> {
  const head = await readHead(chunks, table.headerLine ?? 2);
  // Excel's way to name the delimiter, on a line above the table.
  const declared = /^\ufeff?sep=([,;|\t])[\r\n]/.exec(head.toString('utf8', 0, 16))?.[1];
  const { delimiter = declared, headerLine = declared ? 2 : 1 } = table;
  const layout = findLayout(
    excerptOf(head, headerLine),
    { ...table, delimiter },
    usualDelimiter(path),
  );
  if (!layout) return checkEmpty(head, chunks).then(() => undefined);

  const { header, notice, start } = layout;
  if (notice) note(inFile(path, notice).message);
  return {
    createSplitter: () => columnSplitter(layout, table),
    head: head.subarray(start),
    header: {
      layout,
      text: head.subarray(0, start),
      spans: new Uint32Array(header ? [header.start, header.end] : []),
      keys: new PackedKeys(new Uint8Array(), new Uint32Array()),
      lines: new Float64Array(),
    },
  };
}

async function openJson(chunks: Chunks, field: string): Promise<Opening & { head: Uint8Array }> {
  const { head, path, isList } = await readJsonHead(chunks, field);
  return { head, isList, createSplitter: () => wasm.RecordSplitter.ofField(path) };
}

function usualDelimiter(path: string): string {
  return TSV_NAME.test(path) ? '\t' : ',';
}

function chooseKeys(place: 'column' | 'field', { flagPrefix = '' }: RecordOptions): string {
  return `say where the keys are with --${flagPrefix}${place}, or give --lines if each whole line is one`;
}

/** The library's messages know nothing of options. `flaw` is a name from src/records. */
function remedyFor(flaw: string, options: RecordOptions): string | undefined {
  if (flaw === 'encoding') return ENCODING_REMEDY;
  const { table, field } = options;
  if (!table) {
    if (field !== undefined || flaw === 'length') return undefined;
    return chooseKeys(['json', 'field', 'exponent'].includes(flaw) ? 'field' : 'column', options);
  }
  return {
    quote: 'mend it, or give --no-quotes if quotes are plain text',
    quoting: 'say which with --no-quotes or --quotes',
    header: 'give each table a file of its own, or name the only header with --header-line',
    width: 'if the header or the delimiter was mistaken, give --header-line or --delimiter',
  }[flaw];
}
