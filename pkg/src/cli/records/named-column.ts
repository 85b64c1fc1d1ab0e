// Finds the header when the column is given by name: it is the first row that contains the name.

import { foldedName } from '../../generated/records.js';
import { quoted } from '../output.js';
import {
  filledCount,
  followsGap,
  hasLabelAboveData,
  isFull,
  type Row,
  type TableSample,
  usedWidth,
} from './sample.js';

/** A number, or an address such as a URL or a domain. */
const VALUE = /^[-+$]?\d|^\S+[.@/]\S+$/;
const URL_OR_EMAIL = /^\S+(?::\/\/|@)\S+$/;

export interface Header {
  sample: TableSample;
  row: Row;
  /** The index of the key column, from 0. */
  index: number;
}

/** The header that contains `column`, if there is one. With `isFirst`, only the first row is considered. */
export function findHeader(
  column: string,
  samples: TableSample[],
  isFirst: boolean,
): Header | undefined {
  const candidates = samples
    .flatMap((sample) =>
      sample.rows.slice(0, isFirst ? 1 : undefined).flatMap((row) => {
        const [index] = indexesOf(column, row);
        return index === undefined ? [] : { sample, row, index };
      }),
    )
    .sort((a, b) => a.row.line - b.row.line || b.row.cells.length - a.row.cells.length);
  const header = candidates.find((each) => !isTitle(each, candidates));
  if (!header) return undefined;

  const { row, sample } = header;
  if (indexesOf(column, row).length > 1)
    throw new Error(`two columns are "${column}"; give a number`);
  const alternative = candidates.find(
    (each) => each !== header && each.row.line === row.line && filledCount(each.row) > 1,
  );
  if (alternative) {
    const both = `${quoted(sample.delimiter)} or ${quoted(alternative.sample.delimiter)}`;
    throw new Error(`on line ${row.line}, the delimiter may be ${both}; name it with --delimiter`);
  }
  const hasRecordAbove = samples.some((each) => continuesTable(each, row.line, each === sample));
  return hasRecordAbove || isAmongValues(header) ? undefined : header;
}

/** The line of the first row that has `column`. */
export function lineContaining(column: string, { rows }: TableSample): number | undefined {
  return rows.find((row) => indexesOf(column, row).length > 0)?.line;
}

/**
 * Whether `row` is a title that happens to equal the column's name. It is, if the name is its only
 * cell, and it is followed by an empty row and then a wider header, with no record between.
 */
function isTitle({ row }: Header, candidates: Header[]): boolean {
  const next = candidates.find((each) => each.row.line > row.line);
  if (!next || filledCount(next.row) < 2) return false;
  const { rows } = next.sample;
  const at = rows.indexOf(next.row);
  const isLone = candidates.every(
    (each) => each.row.line !== row.line || filledCount(each.row) === 1,
  );
  // A line that opens a quote and never closes it is no record.
  const between = rows.slice(0, at).filter((each) => each.line > row.line);
  return isLone && followsGap(rows, at) && between.every(({ cells }) => cells[0]?.startsWith('"'));
}

/**
 * Whether a row just above `line` looks like a record of the table below. If so, the name on `line`
 * may be a value, not a header. `isOwn` is true for the sample in which the header was found. Other
 * samples need two columns, because any text parses as a table of one column.
 */
function continuesTable({ rows }: TableSample, line: number, isOwn: boolean): boolean {
  const at = rows.findIndex((row) => row.line === line);
  const width = at < 0 ? 0 : usedWidth(rows[at] as Row);
  if (width < (isOwn ? 1 : 2)) return false;
  const first = rows.findLastIndex((_, i) => i <= at && followsGap(rows, i));
  const isRecord = (row: Row): boolean =>
    isFull(row, width) &&
    !row.cells[0]?.startsWith('#') &&
    ![VALUE, URL_OR_EMAIL].some((value) => hasLabelAboveData(row, rows.slice(at + 1), value));
  return rows.slice(first, at).some(isRecord);
}

/**
 * Whether the supposed header seems to be in the middle of the data: several rows above it look
 * like records, or it has rows above it and itself contains a URL or an e-mail address.
 */
function isAmongValues({ sample: { rows }, row }: Header): boolean {
  const hasAddress = ({ cells }: Row): boolean => cells.some((cell) => URL_OR_EMAIL.test(cell));
  const above = rows.slice(0, rows.indexOf(row)).filter(({ cells }) => !cells[0]?.startsWith('#'));
  // Rows of a report's title block, such as `Period,2024`, start with a word, and are not records.
  const records = above.filter((each) => hasAddress(each) || VALUE.test(each.cells[0] ?? ''));
  return records.length > 1 || (above.length > 0 && hasAddress(row));
}

/** The indexes of the cells that equal `column`. If none matches exactly, letter case is ignored. */
function indexesOf(column: string, { cells }: Row): number[] {
  const where = (names: string[], wanted: string): number[] =>
    names.flatMap((name, index) => (name === wanted ? [index] : []));
  const exact = where(cells, column);
  // URLhaus writes its header as the last line of a comment.
  const names = cells.map((cell, i) =>
    foldedName(i === 0 ? cell.replace(/^#+\s*(?=.)/, '') : cell),
  );
  return exact.length > 0 ? exact : where(names, foldedName(column));
}
