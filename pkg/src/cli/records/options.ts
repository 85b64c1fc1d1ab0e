// The options that say where in a record its key is. `build` and `filter` share them.

import type { Values } from '../command.js';
import { ENCODING_OPTION } from '../text.js';

export const RECORD_OPTIONS = {
  column: { value: 'C', help: 'read CSV or TSV: the name of the key column, or its number from 1' },
  field: { value: 'PATH', help: 'read JSON Lines: the key field, such as id or user.id' },
  delimiter: { value: 'CHAR', help: 'of a table, such as ";" or tab (default: as found)' },
  header: { help: "with a column number: the table's first row is a header" },
  'no-header': { help: "with a column number: the table's first row is data" },
  'no-quotes': { help: 'a quote in the table is plain text, as in some TSV' },
  encoding: ENCODING_OPTION,
} as const;

const TABLE_FLAGS = ['delimiter', 'header', 'no-header', 'no-quotes'] as const;
export const TABLE_NAME: RegExp = /\.[ct]sv(?:\.gz)?$/i;
export const JSON_NAME: RegExp = /\.(?:jsonl|ndjson|json)(?:\.gz)?$/i;

/** How to read a table. What is left out is found from its first rows. */
export interface TableOptions {
  /** A name in the header, or a number from 1. */
  column: string;
  delimiter?: string | undefined;
  hasHeader?: boolean | undefined;
  hasQuotes?: boolean | undefined;
  /** In a feed, `#` starts a comment line, and a row that is too wide merely has no key. */
  isFeed?: boolean;
}

/** How to read records. With neither `table` nor `field`, each line is a key. */
export interface RecordOptions {
  table?: TableOptions | undefined;
  field?: string | undefined;
  encoding?: string | undefined;
}

export function recordOptions(values: Partial<Values<typeof RECORD_OPTIONS>>): RecordOptions {
  const { column, field, header, 'no-header': noHeader, encoding } = values;
  if (column !== undefined && field !== undefined) {
    throw new Error('give a column for a table or a field for JSON Lines, not both');
  }
  if ((column ?? field)?.trim() === '') throw new Error('the name of the column or field is empty');
  if (column === undefined) {
    const misplaced = TABLE_FLAGS.find((flag) => values[flag] !== undefined);
    if (misplaced) throw new Error(`--${misplaced} needs --column`);
    return { field, encoding };
  }
  if (header && noHeader) throw new Error('give --header or --no-header, not both');
  if (noHeader && columnNumber(column) === undefined) {
    throw new Error(`with --no-header, --column must be a number from 1, not "${column}"`);
  }
  const delimiter = delimiterOf(values.delimiter);
  const hasHeader = noHeader ? false : header;
  return { table: { column, delimiter, hasHeader, hasQuotes: !values['no-quotes'] }, encoding };
}

/** How to read a list that goes with the records: like them if its name says so, or else as lines. */
export function listOptions(path: string, options: RecordOptions): RecordOptions {
  const isAlike = (options.table ? TABLE_NAME : JSON_NAME).test(path);
  return isAlike ? options : { encoding: options.encoding };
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
