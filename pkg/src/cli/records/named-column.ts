// Finding the header by a column's name: it is the first row that has it.

import { quoted } from '../output.js';
import {
  extent,
  filled,
  followsGap,
  hasWordAbove,
  isFull,
  type Reading,
  type Row,
} from './sample.js';

/** A number, or an address such as a URL or a domain. */
const VALUE = /^[-+$]?\d|^\S+[.@/]\S+$/;

export interface Header {
  reading: Reading;
  row: Row;
  /** The place of the key column, from 0. */
  index: number;
}

/** The header that has `column`, if there is one. `isFirst` allows no title above it. */
export function headerNaming(
  column: string,
  readings: Reading[],
  isFirst: boolean,
): Header | undefined {
  const candidates = readings
    .flatMap((reading) =>
      reading.rows.slice(0, isFirst ? 1 : undefined).flatMap((row) => {
        const [index] = placesOf(column, row);
        return index === undefined ? [] : { reading, row, index };
      }),
    )
    .sort((a, b) => a.row.line - b.row.line || b.row.cells.length - a.row.cells.length);
  const header = candidates.find((each) => !isTitle(each, candidates));
  if (!header) return undefined;

  const { row, reading } = header;
  if (placesOf(column, row).length > 1)
    throw new Error(`two columns are "${column}"; give a number`);
  const rival = candidates.find(
    (each) => each !== header && each.row.line === row.line && filled(each.row) > 1,
  );
  if (rival) {
    const both = `${quoted(reading.delimiter)} or ${quoted(rival.reading.delimiter)}`;
    throw new Error(`on line ${row.line}, the delimiter may be ${both}; name it with --delimiter`);
  }
  const hasRecordAbove = readings.some((each) => continuesTable(each, row.line, each === reading));
  return hasRecordAbove ? undefined : header;
}

/** The line of the first row that has `column`. */
export function lineNaming(column: string, { rows }: Reading): number | undefined {
  return rows.find((row) => placesOf(column, row).length > 0)?.line;
}

/** The name alone is a title if it has no record below it: only an empty row, and a wider header. */
function isTitle({ row }: Header, candidates: Header[]): boolean {
  const next = candidates.find((each) => each.row.line > row.line);
  if (!next || filled(next.row) < 2) return false;
  const { rows } = next.reading;
  const at = rows.indexOf(next.row);
  const isLone = candidates.every((each) => each.row.line !== row.line || filled(each.row) === 1);
  // A line that opens a quote and never closes it is no record.
  const between = rows.slice(0, at).filter((each) => each.line > row.line);
  return isLone && followsGap(rows, at) && between.every(({ cells }) => cells[0]?.startsWith('"'));
}

/**
 * Whether a row just above `line` could be a record of the table below it. The name is then as likely
 * a value. With another delimiter than the header's, a table of one column proves nothing.
 */
function continuesTable({ rows }: Reading, line: number, isOwn: boolean): boolean {
  const at = rows.findIndex((row) => row.line === line);
  const width = at < 0 ? 0 : extent(rows[at] as Row);
  if (width < (isOwn ? 1 : 2)) return false;
  const first = rows.findLastIndex((_, i) => i <= at && followsGap(rows, i));
  const isRecord = (row: Row): boolean =>
    isFull(row, width) &&
    !row.cells[0]?.startsWith('#') &&
    !hasWordAbove(row, rows.slice(at + 1), VALUE);
  return rows.slice(first, at).some(isRecord);
}

/** Where `column` is among the cells of `row`: as it is spelt, or else in any letter case. */
function placesOf(column: string, { cells }: Row): number[] {
  const where = (names: string[], wanted: string): number[] =>
    names.flatMap((name, index) => (name === wanted ? [index] : []));
  const exact = where(cells, column);
  // URLhaus writes its header as the last line of a comment.
  const names = cells.map((cell, i) => folded(i === 0 ? cell.replace(/^#+\s*(?=.)/, '') : cell));
  return exact.length > 0 ? exact : where(names, folded(column));
}

/** A name, less what differs between two spellings of it. */
export function folded(name: string): string {
  return name.trim().normalize('NFKC').toLowerCase();
}
