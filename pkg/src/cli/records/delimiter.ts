// Detects a table's delimiter when there is no column name to search the header for.

import { quoted } from '../output.js';
import type { Row, TableSample } from './sample.js';

/** The sample whose delimiter splits the most rows, or that of `fallback` if none splits half. */
export function likeliestSample(samples: TableSample[], fallback: string): TableSample {
  return bestSamples(samples, fallback)[0] as TableSample;
}

/** Like `likeliestSample`, but throws if the delimiter is ambiguous, as in `1,5;2,5`. */
export function unambiguousSample(samples: TableSample[], fallback: string): TableSample {
  const [best, alternative] = bestSamples(samples, fallback) as [TableSample, TableSample?];
  const delimiter = quoted(best.delimiter);
  const first = best.rows.findIndex(isSplit);
  if (alternative) {
    const { line } = best.rows[first] as Row;
    throw new Error(
      `on line ${line}, the delimiter may be ${delimiter} or ${quoted(alternative.delimiter)}; name it with --delimiter`,
    );
  }
  const unsplitRow = best.rows.slice(first).find((row) => !isSplit(row));
  // A row with no delimiter suggests that `;` or `|` is part of a value. A row with a quote does
  // not count, because the sample may end in the middle of a quoted field.
  if (
    unsplitRow &&
    !unsplitRow.cells[0]?.includes('"') &&
    samples.length > 1 &&
    ';|'.includes(best.delimiter)
  ) {
    throw new Error(
      `only some rows have ${delimiter}, and not line ${unsplitRow.line}, so it may be part of a value; name the delimiter with --delimiter`,
    );
  }
  return best;
}

function bestSamples(samples: TableSample[], fallback: string): TableSample[] {
  const unsplit = ({ rows }: TableSample): number => rows.filter((row) => !isSplit(row)).length;
  const frequent = samples.filter((each) => 2 * unsplit(each) <= each.rows.length);
  const least = Math.min(...frequent.map(unsplit));
  const tied = frequent.filter((each) => unsplit(each) === least);
  // `fallback` is a tab only for a file named *.tsv, and that name is enough to break a tie.
  const named = tied.filter(({ delimiter }) => delimiter === fallback && fallback === '\t');
  if (tied.length > 0) return named.length > 0 ? named : tied;
  return [samples.find(({ delimiter }) => delimiter === fallback) ?? (samples[0] as TableSample)];
}

function isSplit({ cells }: Row): boolean {
  return cells.length > 1;
}
