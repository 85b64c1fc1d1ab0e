// The first rows of a table, split with each possible delimiter.

import * as wasm from '../../generated/records.js';

/** How many rows are used to detect the layout. The header must be among them. */
export const SAMPLE_ROWS = 100;

export interface Row {
  cells: string[];
  /** The row's byte offsets in the file. */
  start: number;
  end: number;
  line: number;
  nextLine: number;
}

/** The first rows of a table, as one delimiter splits them. */
export interface TableSample {
  delimiter: string;
  /** Empty rows are left out. */
  rows: Row[];
}

/** Some whole lines of a file, and where in it they start. */
export interface SampleText {
  text: string;
  start: number;
  line: number;
}

/** One sample for `delimiter` if it is given. Otherwise one for each common delimiter, the comma first. */
export function samplesOf(
  source: SampleText,
  delimiter: string | undefined,
  hasQuotes: boolean,
): TableSample[] {
  wasm.engine();
  return Array.from(delimiter ?? wasm.delimiters(), (delimiter) => {
    const parsed = wasm.sampleRows(source.text, delimiter.charCodeAt(0), hasQuotes, SAMPLE_ROWS);
    let { start: end, line: nextLine } = source;
    const rows = parsed.map(([cells, bytes, lines]) => {
      end += bytes;
      nextLine += lines;
      return { cells, start: end - bytes, end, line: nextLine - lines, nextLine };
    });
    return { delimiter, rows: rows.filter((row) => filledCount(row) > 0) };
  });
}

/** How many cells are not empty. */
export function filledCount({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The number of cells, not counting the empty ones that spreadsheets add at the end of a row. */
export function usedWidth({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** Whether `row` has at least `width` cells, and fills more than half that many. A title does not. */
export function isFull(row: Row, width: number): boolean {
  return row.cells.length >= width && 2 * filledCount(row) > width;
}

/** Whether row `at` is the first, or comes after an empty one. */
export function followsGap(rows: Row[], at: number): boolean {
  return rows[at]?.start !== rows[at - 1]?.end;
}

/** Whether some column has a label in `row`, and only data in `others`. Data is what `value` matches. */
export function hasLabelAboveData(row: Row, others: Row[], value: RegExp): boolean {
  return row.cells.some((cell, column) => {
    const cells = others.flatMap((other) => other.cells[column] || []);
    const isLabel = cell !== '' && !value.test(cell) && !PLACEHOLDER.test(cell);
    return isLabel && cells.length > 0 && cells.every((each) => value.test(each));
  });
}

/** Common ways to write a missing value. These are not labels. */
export const PLACEHOLDER: RegExp = /^(?:unknown|none|null|nil|nan|n\/?a|missing|-+|\?+)$/i;
