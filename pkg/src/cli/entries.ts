import { inFile } from './errors.js';
import { readLines } from './records/lines.js';
import type { RecordOptions } from './records/options.js';

type Entry = [key: string, value: number];

/** The entries of files whose lines are a key, a tab and a whole number, in batches. */
export async function* readEntries(
  paths: string[],
  { table, field, encoding }: RecordOptions,
): AsyncIterable<Entry[]> {
  if (table || field) {
    throw new Error('a static-map is built from lines of KEY<tab>VALUE, not a column or a field');
  }
  for (const path of paths) {
    for await (const lines of readLines(path, { encoding })) {
      yield lines.map(({ number, text }) => {
        const entry = entryOf(text);
        if (entry) return entry;
        throw inFile(path, `line ${number} must be a key, a tab and a whole number below 2^32`);
      });
    }
  }
}

/** A third column is an error. If it were read as part of the key, no lookup would find that key. */
function entryOf(text: string): Entry | undefined {
  const [key = '', digits = '', extra] = text.split('\t', 3).map((cell) => cell.trim());
  const isValid = extra === undefined && /^\d+$/.test(digits) && Number(digits) < 2 ** 32;
  return isValid ? [key, Number(digits)] : undefined;
}
