// The files that a publisher reads, and how to read each.

import { isHeader } from '../../blocklist/formats/plain.js';
import type { Input, Item } from '../../publisher/blocklist/input.js';
import { grouped } from '../../publisher/messages.js';
import { statOf } from '../files.js';
import { progress } from '../output.js';
import {
  JSON_NAME,
  type RecordOptions,
  type RecordValues,
  recordOptions,
  TABLE_NAME,
} from '../records/options.js';
import { readRecords } from '../records/read.js';
import { type FeedFile, openFeed } from './open-feed.js';

export interface Source extends FeedFile {
  /** The feed's name, which clients report when a URL matches. */
  name?: string | undefined;
}

/**
 * Applies `--column` to the tables among `paths`, and `--field` to the JSON files. If a flag fits
 * no file in `paths` or `others`, it applies to all of `paths`.
 */
export async function feedSources(
  paths: string[],
  flags: RecordValues,
  others: Source[],
): Promise<Source[]> {
  const { asTable, asJson } = optionsByFormat(flags);
  const sources: Source[] = [];
  for (const path of paths) {
    const source = namedSource(path, flags);
    sources.push(asTable.table && (await hasHeader(source)) ? { path, ...asTable } : source);
  }
  const all = [...sources, ...others];
  const isTableUnused = asTable.table && !all.some(({ table }) => table);
  const isFieldUnused = asJson.field && !(await isFieldUsed(all));
  if (!isTableUnused && !isFieldUnused) return sources;
  if (paths.length === 0 || (asTable.table && asJson.field)) {
    const flag = isTableUnused ? '--column' : '--field';
    throw new Error(`it is not clear which LIST ${flag} is for; set it for each in --config`);
  }
  const options = isTableUnused ? asTable : { ...asJson, isFieldShared: paths.length > 1 };
  return paths.map((path) => ({ path, ...options }));
}

/** A STIX or MISP document is named as JSON too, but has no use for another file's field. */
async function isFieldUsed(sources: Source[]): Promise<boolean> {
  for (const source of sources.filter(({ field }) => field)) {
    if (!statOf(source.path)?.isFile()) return true;
    const { document, close } = await openFeed(source);
    await close();
    if (!document) return true;
  }
  return false;
}

/** Applies `--column` or `--field` to `path` only if its extension is that of a table or of JSON. */
export function namedSource(path: string, flags: RecordValues): Source {
  const { asTable, asJson } = optionsByFormat(flags);
  if (TABLE_NAME.test(path)) return { path, ...asTable };
  if (JSON_NAME.test(path)) return { path, ...asJson, isFieldShared: true };
  return { path, encoding: flags.encoding };
}

/** Unlike other commands, a publisher may be given both a column and a field. */
function optionsByFormat(flags: RecordValues): Record<'asTable' | 'asJson', RecordOptions> {
  const { field, encoding, lines } = flags;
  return {
    asTable: recordOptions({ ...flags, field: undefined }),
    asJson: recordOptions({ field, encoding, lines }),
  };
}

/** Whether the items of `source` are single cells or JSON fields, and not whole lines. */
function hasValues({ path, table, field, isLines }: Source): boolean {
  const isNamed = TABLE_NAME.test(path) || JSON_NAME.test(path);
  return (table ?? field) !== undefined || (isNamed && !isLines);
}

/** Finds a table by its header, as URLhaus names its CSV `csv.txt`. Skips pipes, which cannot be reread. */
async function hasHeader(source: Source): Promise<boolean> {
  if (hasValues(source) || !statOf(source.path)?.isFile()) return false;
  for await (const items of readItems(source)) {
    if (items.length > 0) return items.some(({ text }) => isHeader(text.trim()));
  }
  return false;
}

export function inputOf(source: Source): Input {
  const { path, name, ignoreQuery } = source;
  const label = path === '-' ? 'standard input' : path;
  return { label, name, ignoreQuery, areCells: hasValues(source), items: readItems(source) };
}

export function goodInputOf(source: Source): Input {
  return inputOf({ ...source, isGoodList: true });
}

/** The items of a file, in batches. */
async function* readItems(source: Source): AsyncGenerator<Item[]> {
  const { document, chunks, close } = await openFeed(source);
  try {
    if (document) yield document.items;
    else yield* readRecordItems(source, chunks);
  } finally {
    await close();
  }
}

/** `chunks` are the file's text, already as UTF-8. */
async function* readRecordItems(
  source: Source,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Item[]> {
  const { path } = source;
  const table = source.table && { ...source.table, isFeed: true };
  const decoder = new TextDecoder();
  const areValues = hasValues(source);
  // A stray byte in a comment must not stop a publish. An entry that has one is reported.
  const options = { ...source, table, encoding: undefined, isLenient: true };
  for await (const batch of readRecords(path, options, chunks)) {
    const { text, spans, keys, keyless, lines } = batch;
    let passed = 0;
    yield Array.from(lines, (line, i): Item => {
      const record = decoder.decode(text.subarray(spans[2 * i], spans[2 * i + 1]));
      const hasKey = keyless[passed] !== i;
      if (!hasKey) passed++;
      const key = () => (hasKey ? decoder.decode(keys.at(i - passed)) : '');
      // A line keeps its indentation, which has a meaning in a zone file.
      const value = areValues ? key() : record.replace(/\r?\n$|\r$/, '');
      const problem = areValues && problemOf(value);
      const hasLineBreak = /[\r\n]$/.test(record);
      if (problem) return { line, text: record.trim(), problem, hasLineBreak };
      return { line, text: value, hasLineBreak, isOpenEnded: record.endsWith(value) };
    });
    progress(`${path}: ${grouped(lines.at(-1) ?? 0)} lines read`);
  }
}

function problemOf(value: string): string | undefined {
  if (!value) return 'the record has no value there, or more fields than the header';
  // The text before the line break could be a bare host name, which would block the whole site.
  return /[\r\n\x85\u2028\u2029]/.test(value) ? 'the URL has a line break in it' : undefined;
}
