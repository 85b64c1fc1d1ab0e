// Finding the header, if there is one, when a column is given by its number.

import { quoted } from '../output.js';
import {
  filledCount,
  followsGap,
  hasLabelAboveData,
  isFull,
  type Row,
  usedWidth,
} from './sample.js';

/** Matches data: a number, date, URL, e-mail address or hash. A dot is not enough: `user.id` is a name. */
const VALUE = /^[-+$]?\d|:\/\/|.@.|^[\da-f]{27}/i;

/** The most common width above 1. In a tie, the larger one. */
export function commonest(widths: number[]): number {
  const count = (width: number): number => widths.filter((each) => each === width).length;
  return widths.filter((width) => width > 1).sort((a, b) => count(b) - count(a) || b - a)[0] ?? 1;
}

/** The index of the first row that fills most of the table's columns. Rows before it may be titles. */
export function firstFull(rows: Row[]): number {
  const width = commonest(rows.map(usedWidth));
  return Math.max(
    rows.findIndex((row) => isFull(row, width)),
    0,
  );
}

/** For `--header`: the first row, unless that is surely a title. */
export function declaredHeader(rows: Row[]): Row {
  const at = firstFull(rows);
  const [first, full] = [rows[0] as Row, rows[at] as Row];
  const hasGap = rows.some((_, i) => i > 0 && i <= at && followsGap(rows, i));
  const couldBeHeader = first.cells.length >= usedWidth(full) && !hasGap;
  if (at === 0 || (couldBeHeader && !looksLikeHeader(rows, at))) return first;

  const isTitle = (row: Row): boolean =>
    row.cells[0]?.startsWith('#') || (hasGap && filledCount(row) === 1);
  // If an empty line follows the header too, the file may be double-spaced, and the gap proves
  // nothing.
  const isTitled = rows.slice(0, at).every(isTitle) && !hasValue(full) && !followsGap(rows, at + 1);
  if (!couldBeHeader && (looksLikeHeader(rows, at) || isTitled)) return full;
  throw new Error(
    `the header may be line ${first.line} or line ${full.line}; say which with --header-line`,
  );
}

/** Detects the header when no flag is given. Throws if unsure: a wrong guess would lose the first record. */
export function detectedHeader(rows: Row[], index: number): Row | undefined {
  const at = firstFull(rows);
  const [first, full] = [rows[0] as Row, rows[at] as Row];
  const isData = ({ cells }: Row): boolean =>
    cells.length >= usedWidth(full) &&
    [cells[0], cells[index]].some((cell) => VALUE.test(cell ?? ''));
  if (isData(first)) return undefined;
  if (looksLikeHeader(rows, at) && !rows.slice(0, at).some(isData)) return full;
  const flags = at === 0 ? '--header or --no-header' : '--header-line or --no-header';
  throw new Error(
    `on line ${full.line}, the row that starts with ${quoted(full.cells[0] ?? '')} may be a header or data; say which with ${flags}, or give the column by name`,
  );
}

/** Whether row `at` contains no data, and has a label above a column of data. */
function looksLikeHeader(rows: Row[], at: number): boolean {
  const row = rows[at] as Row;
  // A cell such as `a.example` or `x7` could be data, so it does not count as a label.
  const names = { ...row, cells: row.cells.map((cell) => (/[\d.@/]/.test(cell) ? '' : cell)) };
  return !hasValue(row) && hasLabelAboveData(names, rows.slice(at + 1), VALUE);
}

function hasValue({ cells }: Row): boolean {
  return cells.some((cell) => VALUE.test(cell));
}
