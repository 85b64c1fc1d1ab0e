// The options that say where in a record its key is. `build` and `filter` share them.

import { negatable, type Values } from '../command.js';
import { ENCODING_OPTION } from '../text.js';

export const RECORD_OPTIONS = {
  column: { value: 'C', help: 'read CSV or TSV: the name of the key column, or its number from 1' },
  field: { value: 'PATH', help: 'read JSON or JSON Lines: the key field, such as id or user.id' },
  lines: { help: 'each whole line is a key, even in a file named as a table or as JSON' },
  delimiter: { value: 'CHAR', help: 'of a table, such as ";" or tab (default: as found)' },
  header: { help: "with a column number: the table's first row is a header" },
  'no-header': { help: "with a column number: the table's first row is data" },
  'header-line': { value: 'N', help: 'the header is on this line, and there is no other' },
  quotes: { help: 'a quote in the table opens a field, whatever that takes in' },
  'no-quotes': { help: 'a quote in the table is plain text, as in some TSV' },
  encoding: ENCODING_OPTION,
} as const;

/** For commands whose keys may be any text. A blocklist's entries are never numbers. */
export const KEY_OPTIONS = {
  ...RECORD_OPTIONS,
  numbers: { help: 'read a key such as 1000.0 or 1e3 as the number 1000, as in JSON' },
  'no-numbers': { help: 'a key such as 1000.0 is text' },
} as const;

const TABLE_FLAGS = [
  'delimiter',
  'header',
  'no-header',
  'header-line',
  'quotes',
  'no-quotes',
] as const;
export const TABLE_NAME: RegExp = /\.[ct]sv(?:\.gz)?$/i;
export const TSV_NAME: RegExp = /\.tsv(?:\.gz)?$/i;
export const JSON_NAME: RegExp = /\.(?:jsonl|ndjson|json)(?:\.gz)?$/i;

/** How to read a table. Options that are not set are detected from its first rows. */
export interface TableOptions {
  /** A name in the header, or a number from 1. */
  column: string;
  delimiter?: string | undefined;
  hasHeader?: boolean | undefined;
  headerLine?: number | undefined;
  hasQuotes?: boolean | undefined;
  /** For a blocklist feed: `#` starts a comment, and a row with too many cells is skipped, not an error. */
  isFeed?: boolean;
}

/** How to read records. With neither `table` nor `field`, the file's name decides. */
export interface RecordOptions {
  table?: TableOptions | undefined;
  field?: string | undefined;
  encoding?: string | undefined;
  /** Without `table` or `field`, reads each line as a key, even if the file is named as CSV or JSON. */
  isLines?: boolean | undefined;
  /** Whether a key that is written as a number is read as JSON's numbers are. */
  numbers?: boolean | undefined;
  /** Stops if the first keys have two readings, and no option chooses one. */
  checksKeys?: boolean;
  /** Reads bytes that are not UTF-8 as U+FFFD, for a caller that then checks each key for that. */
  isLenient?: boolean;
  /** Raises the limit on a line's length, which by default is that of a key. */
  maxLineBytes?: number | undefined;
  /** If there are any, batches have each key's hash with each of them, in place of the key. */
  seeds?: bigint[];
  /** The prefix of this file's flags in error messages, such as `exact-` for `--exact-column`. */
  flagPrefix?: string;
}

export type RecordValues = Partial<Values<typeof RECORD_OPTIONS>>;
type KeyValues = Values<typeof KEY_OPTIONS>;
type ListFlag = 'exact' | 'known-absent';
type ListValues = Partial<
  Record<ListFlag, unknown> &
    Record<`${ListFlag}-${'column' | 'field' | 'delimiter'}`, string | undefined>
>;

export function recordOptions(values: RecordValues): RecordOptions {
  const { column, field, encoding, lines: isLines } = values;
  if (column !== undefined && field !== undefined) {
    throw new Error('give a column for a table or a field for JSON Lines, not both');
  }
  if ((column ?? field)?.trim() === '') throw new Error('the name of the column or field is empty');
  if (column !== undefined) return { table: tableOptions(column, values), encoding, isLines };
  const misplaced = TABLE_FLAGS.find((flag) => values[flag] !== undefined);
  if (misplaced) throw new Error(`--${misplaced} needs --column`);
  return { field, encoding, isLines };
}

/** Like `recordOptions`, for the flags of `KEY_OPTIONS`. */
export function keyOptions(values: KeyValues): RecordOptions {
  return { ...recordOptions(values), numbers: negatable(values, 'numbers'), checksKeys: true };
}

function tableOptions(column: string, values: RecordValues): TableOptions {
  const { header, 'no-header': noHeader, 'header-line': line } = values;
  const { quotes, 'no-quotes': noQuotes } = values;
  if (noHeader && (header || line !== undefined)) {
    throw new Error(`give --${header ? 'header' : 'header-line'} or --no-header, not both`);
  }
  if (quotes && noQuotes) throw new Error('give --quotes or --no-quotes, not both');
  if (noHeader && columnNumber(column) === undefined) {
    throw new Error(`with --no-header, --column must be a number from 1, not "${column}"`);
  }
  const headerLine = columnNumber(line ?? '');
  if (line !== undefined && !headerLine) {
    throw new Error(`--header-line must be a number from 1, not "${line}"`);
  }
  return {
    column,
    headerLine,
    delimiter: delimiterOf(values.delimiter),
    hasHeader: noHeader ? false : header,
    hasQuotes: noQuotes ? false : quotes,
  };
}

/**
 * How to read a second list of keys, given by `flag`, such as `--exact`. That list's own column or
 * field, such as `--exact-column`, takes priority. Without one, the list uses the main input's
 * `--column` if it is named as a table, or its `--field` if it is named as JSON.
 */
export function listOptions(
  flag: ListFlag,
  values: KeyValues & ListValues,
): (path: string) => RecordOptions {
  const own = { column: values[`${flag}-column`], field: values[`${flag}-field`] };
  if (values[flag] === undefined && (own.column ?? own.field) !== undefined) {
    throw new Error(`--${flag}-column and --${flag}-field need --${flag}`);
  }
  const delimiter = values[`${flag}-delimiter`];
  if (delimiter !== undefined && own.column === undefined) {
    throw new Error(`--${flag}-delimiter needs --${flag}-column`);
  }
  const { lines, header, 'no-header': noHeader } = values;
  const headers = columnNumber(own.column ?? '') ? { header, 'no-header': noHeader } : {};
  const source = { ...keyOptions(values), flagPrefix: `${flag}-` };
  const { table, field } = recordOptions({ ...own, ...headers, delimiter });
  const plain = { ...source, table, field };
  const isGiven = lines || (own.column ?? own.field) !== undefined;
  return (path) =>
    !isGiven && (source.table ? TABLE_NAME : JSON_NAME).test(path) ? source : plain;
}

export function columnNumber(column: string): number | undefined {
  return /^[1-9]\d{0,8}$/.test(column) ? Number(column) : undefined;
}

function delimiterOf(text: string | undefined): string | undefined {
  if (text === 'tab' || text === '\\t') return '\t';
  if (text === undefined || /^[^\0\n\r "\x80-\uffff]$/.test(text)) return text;
  throw new Error(
    `--delimiter must be tab, or one ASCII character other than a space or a quote, not "${text}"`,
  );
}
