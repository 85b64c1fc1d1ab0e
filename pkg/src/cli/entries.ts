import { attempt } from '../core/errors.js';
import { numberKey } from '../generated/records.js';
import { inFile } from './errors.js';
import { numberDoubts } from './records/doubts.js';
import { KeySample } from './records/key-sample.js';
import { type Line, readLines } from './records/lines.js';
import type { RecordOptions } from './records/options.js';

type Entry = [key: string, value: number];

/** The entries of files whose lines are a key, a tab and a whole number, in batches. */
export async function* readEntries(
  paths: string[],
  options: RecordOptions,
): AsyncIterable<Entry[]> {
  if (options.table || options.field) {
    throw new Error('a static-map is built from lines of KEY<tab>VALUE, not a column or a field');
  }
  for (const path of paths) {
    const sample = new KeySample(path, numberDoubts(options));
    for await (const lines of readLines(path, { encoding: options.encoding })) {
      yield naming(path, () => lines.map((line) => readEntry(line, sample, options)));
    }
    naming(path, () => sample.close());
  }
}

function readEntry({ number, text }: Line, sample: KeySample, { numbers }: RecordOptions): Entry {
  const entry = entryOf(text);
  if (!entry) throw new Error(`line ${number} must be a key, a tab and a whole number below 2^32`);
  const [key, value] = entry;
  if (sample.isOpen) sample.add({ line: number, text: key });
  return numbers ? [attempt(() => numberKey(key, number)), value] : entry;
}

/** Calls `read`, and adds `path` to any error. */
function naming<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw inFile(path, error);
  }
}

/** A third column is an error. If it were read as part of the key, no lookup would find that key. */
function entryOf(text: string): Entry | undefined {
  const [key = '', digits = '', extra] = text.split('\t', 3).map((cell) => cell.trim());
  const isValid = extra === undefined && /^\d+$/.test(digits) && Number(digits) < 2 ** 32;
  return isValid ? [key, Number(digits)] : undefined;
}
