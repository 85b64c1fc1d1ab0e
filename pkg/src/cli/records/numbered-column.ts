// Finding the header, if there is one, when a column is given by its number.

import { quoted } from '../output.js';
import { extent, filled, followsGap, hasWordAbove, isFull, type Row } from './sample.js';

/** A number, a date, a URL or an e-mail address. A header has none, unlike a word with a dot in it. */
const VALUE = /^[-+$]?\d|:\/\/|.@./;

/** The commonest of the widths above one, the larger if two are as common. */
export function commonest(widths: number[]): number {
  const count = (width: number): number => widths.filter((each) => each === width).length;
  return widths.filter((width) => width > 1).sort((a, b) => count(b) - count(a) || b - a)[0] ?? 1;
}

/** The first row that is not too sparse or narrow for the table, as a title is. */
export function firstFull(rows: Row[]): number {
  const width = commonest(rows.map(extent));
  return Math.max(
    rows.findIndex((row) => isFull(row, width)),
    0,
  );
}

/** For `--header`: the first row, unless that is surely a title. */
export function declaredHeader(rows: Row[]): Row {
  const at = firstFull(rows);
  const [first, full] = [rows[0] as Row, rows[at] as Row];
  const isParted = rows.some((_, i) => i > 0 && i <= at && followsGap(rows, i));
  const couldBeHeader = first.cells.length >= extent(full) && !isParted;
  if (at === 0 || (couldBeHeader && !standsOut(rows, at))) return first;

  const isTitle = (row: Row): boolean =>
    row.cells.length === 1 || !!row.cells[0]?.startsWith('#') || (isParted && filled(row) === 1);
  // In a file with an empty line after each row, such a line parts nothing.
  const isTitled = rows.slice(0, at).every(isTitle) && !hasValue(full) && !followsGap(rows, at + 1);
  if (!couldBeHeader && (standsOut(rows, at) || isTitled)) return full;
  throw new Error(
    `the header may be line ${first.line} or line ${full.line}; say which with --header-line`,
  );
}

/** With no flag: a wrong guess would lose the first record, so this needs a clear sign. */
export function evidentHeader(rows: Row[], index: number): Row | undefined {
  const at = firstFull(rows);
  const [first, full] = [rows[0] as Row, rows[at] as Row];
  const isData = ({ cells }: Row): boolean =>
    cells.length >= extent(full) && [cells[0], cells[index]].some((cell) => VALUE.test(cell ?? ''));
  if (isData(first)) return undefined;
  if (standsOut(rows, at) && !rows.slice(0, at).some(isData)) return full;
  const flags = at === 0 ? '--header or --no-header' : '--header-line or --no-header';
  throw new Error(
    `on line ${full.line}, the row that starts with ${quoted(full.cells[0] ?? '')} may be a header or data; say which with ${flags}, or give the column by name`,
  );
}

/** Whether row `at` has no value in it, and has a word above a column of values. */
function standsOut(rows: Row[], at: number): boolean {
  const row = rows[at] as Row;
  // A cell such as `a.example` or `x7` may well be a record's.
  const names = { ...row, cells: row.cells.map((cell) => (/[\d.@/]/.test(cell) ? '' : cell)) };
  return !hasValue(row) && hasWordAbove(names, rows.slice(at + 1), VALUE);
}

function hasValue({ cells }: Row): boolean {
  return cells.some((cell) => VALUE.test(cell));
}
