// The first rows of a table, as each delimiter would part them.

import * as wasm from '../../generated/records.js';

/** A title may come before the header, but not this much of one. */
export const SAMPLE_ROWS = 100;

export interface Row {
  cells: string[];
  /** Its place in the file, in bytes. */
  start: number;
  end: number;
  line: number;
  nextLine: number;
}

export interface Reading {
  delimiter: string;
  /** Less the empty ones. */
  rows: Row[];
}

/** Some whole lines of a file, and where in it they start. */
export interface Excerpt {
  text: string;
  start: number;
  line: number;
}

/** A reading for `delimiter`, or else for each of the usual ones, the comma first. */
export function readingsOf(
  excerpt: Excerpt,
  delimiter: string | undefined,
  hasQuotes: boolean,
): Reading[] {
  wasm.engine();
  return Array.from(delimiter ?? wasm.delimiters(), (delimiter) => {
    const sample = wasm.sampleRows(excerpt.text, delimiter.charCodeAt(0), hasQuotes, SAMPLE_ROWS);
    let { start: end, line: nextLine } = excerpt;
    const rows = sample.map(([cells, bytes, lines]) => {
      end += bytes;
      nextLine += lines;
      return { cells, start: end - bytes, end, line: nextLine - lines, nextLine };
    });
    return { delimiter, rows: rows.filter((row) => filled(row) > 0) };
  });
}

/** How many cells are not empty. */
export function filled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** How many cells there are, less the empty ones with which a spreadsheet pads a row. */
export function extent({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** Whether `row` has room for `width` cells, and fills most of them, as a title does not. */
export function isFull(row: Row, width: number): boolean {
  return row.cells.length >= width && 2 * filled(row) > width;
}

/** Whether row `at` is the first, or comes after an empty one. */
export function followsGap(rows: Row[], at: number): boolean {
  return rows[at]?.start !== rows[at - 1]?.end;
}

/** Whether `row` has a word in a column where all of `others` have what `value` matches. */
export function hasWordAbove(row: Row, others: Row[], value: RegExp): boolean {
  return row.cells.some((cell, column) => {
    const cells = others.flatMap((other) => other.cells[column] || []);
    const isWord = cell !== '' && !value.test(cell) && !PLACEHOLDER.test(cell);
    return isWord && cells.length > 0 && cells.every((each) => value.test(each));
  });
}

/** What stands for a missing value. */
const PLACEHOLDER = /^(?:unknown|none|null|nil|nan|n\/?a|missing|-+|\?+)$/i;
