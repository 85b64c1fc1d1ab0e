// Finding the delimiter of a table when no header's name shows it.

import { quoted } from '../output.js';
import { extent, type Reading, type Row } from './sample.js';

/** The reading whose delimiter is in the most rows. Where none is in half of them, it is `usual`. */
export function likeliest(readings: Reading[], usual: string): Reading {
  return contenders(readings, usual)[0] as Reading;
}

/** The same, unless another delimiter would do as well, as in `1,5;2,5`. */
export function onlyLikely(readings: Reading[], usual: string): Reading {
  const [best, rival] = contenders(readings, usual) as [Reading, Reading?];
  const delimiter = quoted(best.delimiter);
  const first = best.rows.findIndex(isSplit);
  if (rival) {
    const { line } = best.rows[first] as Row;
    throw new Error(
      `on line ${line}, the delimiter may be ${delimiter} or ${quoted(rival.delimiter)}; name it with --delimiter`,
    );
  }
  const whole = best.rows.slice(first).find((row) => !isSplit(row));
  // The sample may end within a quoted field.
  if (
    whole &&
    !whole.cells[0]?.includes('"') &&
    readings.length > 1 &&
    ';|'.includes(best.delimiter)
  ) {
    throw new Error(
      `only some rows have ${delimiter}, and not line ${whole.line}, so it may be part of a value; name the delimiter with --delimiter`,
    );
  }
  return best;
}

function contenders(readings: Reading[], usual: string): Reading[] {
  const unsplit = ({ rows }: Reading): number => rows.filter((row) => !isSplit(row)).length;
  const frequent = readings.filter((each) => 2 * unsplit(each) <= each.rows.length);
  const least = Math.min(...frequent.map(unsplit));
  const tied = frequent.filter((each) => unsplit(each) === least);
  const even = tied.filter(isEven);
  const left = even.length > 0 ? even : tied;
  // Only a file named as TSV makes the tab usual, which settles it.
  const named = left.filter(({ delimiter }) => delimiter === usual && usual === '\t');
  if (left.length > 0) return named.length > 0 ? named : left;
  return [readings.find(({ delimiter }) => delimiter === usual) ?? (readings[0] as Reading)];
}

/** Whether all rows with the delimiter are equally wide, with their padding or without it. */
function isEven({ rows }: Reading): boolean {
  const split = rows.filter(isSplit);
  const widths = [split.map(({ cells }) => cells.length), split.map(extent)];
  return widths.some((each) => new Set(each).size === 1);
}

function isSplit({ cells }: Row): boolean {
  return cells.length > 1;
}
