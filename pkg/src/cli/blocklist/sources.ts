// The files that a publisher reads, and how to read each.

import { isHeader } from '../../blocklist/formats/plain.js';
import { statOf } from '../files.js';
import { grouped, progress } from '../output.js';
import { JSON_NAME, TABLE_NAME } from '../records/options.js';
import { readRecords } from '../records/read.js';

/** With neither `column` nor `field`, a file is read as lines, or as a JSON array if so named. */
export interface Source {
  path: string;
  column?: string | undefined;
  field?: string | undefined;
  encoding?: string | undefined;
  ignoreQuery?: boolean | undefined;
}

export type SourceFlags = Pick<Source, 'column' | 'field' | 'encoding'>;

/** A line of a list, or the wanted cell or field of a record. */
export interface Item {
  line: number;
  text: string;
  /** Why a record has no usable value. `text` is then the whole record. */
  problem?: string;
  /** Whether the file ends right after `text`, with no line break to show that it is whole. */
  isOpenEnded?: boolean;
}

/** `--column` is for the tables among `paths`, and `--field` for JSON. If none is, it is for all. */
export async function feedSources(paths: string[], flags: SourceFlags): Promise<Source[]> {
  const { column, field, encoding } = flags;
  const sources: Source[] = [];
  for (const path of paths) {
    const source = namedSource(path, flags);
    if (column !== undefined && !hasCells(source) && (await hasHeader(source))) {
      source.column = column;
    }
    sources.push(source);
  }
  const unused = Object.entries({ column, field }).filter(
    ([flag, value]) => value !== undefined && !sources.some((source) => flag in source),
  );
  if (unused.length > 1) {
    throw new Error('no list is named as CSV or JSON; give each its column or field with --config');
  }
  const rest = { encoding, ...Object.fromEntries(unused) };
  return sources.map((source) => (hasCells(source) ? source : { ...source, ...rest }));
}

/** A file that takes `--column` or `--field` only if its name says so. */
export function namedSource(path: string, { column, field, encoding }: SourceFlags): Source {
  if (column !== undefined && TABLE_NAME.test(path)) return { path, column, encoding };
  if (field !== undefined && JSON_NAME.test(path)) return { path, field, encoding };
  return { path, encoding };
}

export function hasCells({ column, field }: Source): boolean {
  return (column ?? field) !== undefined;
}

/** Whether the items of `source` are values, rather than lines that may have further fields. */
export function hasValues(source: Source): boolean {
  return hasCells(source) || JSON_NAME.test(source.path);
}

/** URLhaus names its CSV `csv.txt`. A pipe is not looked into, since it can be read only once. */
async function hasHeader(source: Source): Promise<boolean> {
  if (hasValues(source) || !statOf(source.path)?.isFile()) return false;
  for await (const items of readItems(source)) {
    if (items.length > 0) return items.some(({ text }) => isHeader(text.trim()));
  }
  return false;
}

/** The items of a file, in batches. */
export async function* readItems(source: Source): AsyncGenerator<Item[]> {
  const { path, column, field, encoding } = source;
  const table = column === undefined ? undefined : { column, isFeed: true };
  const decoder = new TextDecoder();
  const areValues = hasValues(source);
  for await (const { text, spans, keys, lines } of readRecords(path, { table, field, encoding })) {
    yield Array.from(lines, (line, i): Item => {
      const record = decoder.decode(text.subarray(spans[2 * i], spans[2 * i + 1]));
      // A line keeps its indentation, which has a meaning in a zone file.
      const value = areValues ? decoder.decode(keys.at(i)) : record.replace(/\r?\n$|\r$/, '');
      const problem = areValues && problemOf(value);
      if (problem) return { line, text: record.trim(), problem };
      return { line, text: value, isOpenEnded: record.endsWith(value) };
    });
    progress(`${path}: ${grouped(lines.at(-1) ?? 0)} lines read`);
  }
}

function problemOf(value: string): string | undefined {
  if (!value) return 'the record has no value there, or more fields than the header';
  // Its first half could be a whole host.
  return /[\r\n\x85\u2028\u2029]/.test(value) ? 'the URL has a line break in it' : undefined;
}
