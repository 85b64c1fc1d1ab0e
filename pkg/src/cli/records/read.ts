// Reads records from lines, a table or JSON. Every command reads its records through this file.

import { MaybesetError } from '../../core/errors.js';
import { PackedKeys } from '../../records/packed-keys.js';
import { type Records, split } from '../../records/records.js';
import { inFile, messageOf } from '../errors.js';
import { openInput } from '../files.js';
import { note } from '../output.js';
import { ENCODING_REMEDY, isUtf8Name, toUtf8, withReplacements } from '../text.js';
import { Threads, threadCount } from '../threads.js';
import { refuseBinary } from './binary-files.js';
import { doubtsAbout } from './doubts.js';
import { firstFields, readJsonHead, startsArray } from './json.js';
import { KeySample, sampledChunks } from './key-sample.js';
import { isLargeFile, LargeFile } from './large-file.js';
import { findLayout, type Layout, onlyColumn } from './layout.js';
import {
  JSON_NAME,
  type RecordOptions,
  TABLE_NAME,
  type TableOptions,
  TSV_NAME,
} from './options.js';
import { splitInThreads } from './parallel.js';
import { createSplitter, type Format, type Splitter } from './splitter.js';
import { checkEmpty, readHead, sampleTextOf, tableFormat } from './table.js';

export interface Batch extends Records {
  /** Set on a table's first batch, which has no records: only any title, and the header as its one span. */
  layout?: Layout;
  /** Whether the records are the items of a JSON list, so that `text` is not the file's own. */
  isList?: boolean;
}

type Chunks = AsyncGenerator<Uint8Array>;

/** What was learned from the start of a file, and is needed to read the rest. */
interface FileStart {
  format: Format;
  /** The bytes of records that were read while detecting the format. */
  head?: Uint8Array;
  header?: Batch;
  isList?: boolean;
}

/**
 * The records of a file, as UTF-8. A batch's `text` is valid until the next batch. For another encoding,
 * a caller that needs the raw bytes too supplies them as `input`.
 */
export async function* readRecords(
  path: string,
  options: RecordOptions,
  input?: AsyncIterable<Uint8Array>,
): AsyncGenerator<Batch> {
  let fileStart: FileStart | undefined;
  let splitter: Splitter | undefined;
  let file: LargeFile | undefined;
  let threads: Threads<'splitAhead'> | undefined;
  try {
    const { encoding, isLenient } = options;
    if (isUtf8Name(encoding) && !isLenient && isLargeFile(path) && threadCount() > 1) {
      file = new LargeFile(path);
      // They start while the format is being found.
      threads = new Threads('splitAhead', threadCount());
    }
    let chunks = toUtf8(refuseBinary(file?.chunks() ?? input ?? openInput(path)), encoding);
    if (isLenient) chunks = withReplacements(chunks);
    fileStart = await open(path, chunks, options);
    if (!fileStart) return;
    const { format, head = new Uint8Array(), header, isList = false } = fileStart;
    if (header) yield header;
    const { seeds = [], numbers } = options;
    const settings = { format: { ...format, numbers }, seeds };
    splitter = createSplitter(settings.format, seeds);
    if (isList) {
      // A list has been read whole.
      for (const records of split(splitter, head, true)) yield { ...records, isList };
      return;
    }
    const sample = new KeySample(path, doubtsAbout(format, options));
    const first = sample.isOpen ? sampledChunks(sample, format, head, chunks) : [head];
    for await (const chunk of first) yield* split(splitter, chunk, false);
    if (file && threads) yield* splitInThreads(splitter, settings, file, threads);
    for await (const chunk of chunks) yield* split(splitter, chunk, false);
    yield* split(splitter, new Uint8Array(), true);
  } catch (error) {
    const problem = error instanceof MaybesetError && error.values?.subject;
    const remedy = problem && remedyFor(`${problem}`, options);
    const counting = fileStart?.isList ? ' (each item of the list counts as a line)' : '';
    throw inFile(path, `${messageOf(error)}${counting}${remedy ? `; ${remedy}` : ''}`);
  } finally {
    splitter?.free();
    await threads?.close();
    file?.close();
  }
}

/** Undefined for a table with no rows. */
async function open(
  path: string,
  chunks: Chunks,
  options: RecordOptions,
): Promise<FileStart | undefined> {
  const { table, field, isLines, maxLineBytes } = options;
  if (table) return openTable(path, chunks, table);
  if (field !== undefined) return openJson(chunks, field === '.' ? '' : field);

  // Read as plain lines, CSV or JSON would give wrong keys, and every real key would then answer
  // "no".
  if (!isLines && TABLE_NAME.test(path)) {
    const head = await readHead(chunks, 1);
    const layout = onlyColumn(
      sampleTextOf(head, 1),
      defaultDelimiterOf(path),
      chooseKeys('column', options),
    );
    return { head, format: tableFormat(layout, {}) };
  }
  const head: Uint8Array = (await chunks.next()).value ?? new Uint8Array();
  if (!isLines && (JSON_NAME.test(path) || startsArray(head))) {
    const fileStart = await openJson(chunks, '', head);
    const fields = firstFields(fileStart.head);
    if (fields) throw new Error(`this is JSON, with ${fields}; ${chooseKeys('field', options)}`);
    return fileStart;
  }
  return { head, format: { maxLineBytes } };
}

async function openTable(
  path: string,
  chunks: Chunks,
  table: TableOptions,
): Promise<FileStart | undefined> {
  const head = await readHead(chunks, table.headerLine ?? 2);
  // Excel's way to name the delimiter, on a line above the table.
  const declared = /^\ufeff?sep=([,;|\t])[\r\n]/.exec(head.toString('utf8', 0, 16))?.[1];
  const { delimiter = declared, headerLine = declared ? 2 : 1 } = table;
  const layout = findLayout(
    sampleTextOf(head, headerLine),
    { ...table, delimiter },
    defaultDelimiterOf(path),
  );
  if (!layout) return checkEmpty(head, chunks).then(() => undefined);

  const { header, warning, start } = layout;
  if (warning) note(inFile(path, warning).message);
  return {
    format: tableFormat(layout, table),
    head: head.subarray(start),
    header: {
      layout,
      text: head.subarray(0, start),
      spans: new Uint32Array(header ? [header.start, header.end] : []),
      keys: new PackedKeys(new Uint8Array(), new Uint32Array()),
      hashes: new Uint8Array(),
      keyless: new Uint32Array(),
      lines: new Float64Array(),
    },
  };
}

async function openJson(
  chunks: Chunks,
  field: string,
  start?: Uint8Array,
): Promise<FileStart & { head: Uint8Array }> {
  const { head, path, isList } = await readJsonHead(chunks, field, start);
  return { head, isList, format: { field: path } };
}

function defaultDelimiterOf(path: string): string {
  return TSV_NAME.test(path) ? '\t' : ',';
}

function chooseKeys(place: 'column' | 'field', { flagPrefix = '' }: RecordOptions): string {
  return `say where the keys are with --${flagPrefix}${place}, or give --lines if each whole line is one`;
}

/** Suggests flags for a parse error. `problem` is the error's subject, from bindings/wasm/src/records. */
function remedyFor(problem: string, options: RecordOptions): string | undefined {
  if (problem === 'encoding') return ENCODING_REMEDY;
  const { table, field, numbers } = options;
  if (problem === 'exponent' && numbers) return 'if the keys are text, drop --numbers';
  if (!table) {
    if (field !== undefined || problem === 'length') return undefined;
    return chooseKeys(
      ['json', 'field', 'exponent'].includes(problem) ? 'field' : 'column',
      options,
    );
  }
  return {
    quote: 'mend it, or give --no-quotes if quotes are plain text',
    quoting: 'say which with --no-quotes or --quotes',
    header: 'give each table a file of its own, or name the only header with --header-line',
    width: 'if the header or the delimiter was mistaken, give --header-line or --delimiter',
  }[problem];
}
