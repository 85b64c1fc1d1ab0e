// The keys of files of records.

import type { PackedKeys } from '../../records/packed-keys.js';
import { Keyless } from './keyless.js';
import type { RecordOptions } from './options.js';
import { readRecords } from './read.js';

export type KeyBatches = AsyncIterable<PackedKeys>;

/** The keys of the records in `paths`, in batches. */
export async function* readKeyBatches(paths: string[], options: RecordOptions): KeyBatches {
  const keyless = new Keyless(options);
  for (const path of paths) {
    for await (const records of readRecords(path, options)) {
      yield keyless.tally(path, records) > 0 ? records.keys.withoutEmpty() : records.keys;
    }
  }
  keyless.report();
}

/** The keys of lists, each of which is read in its own way. */
export async function* readLists(
  paths: string[],
  optionsFor: (path: string) => RecordOptions,
): KeyBatches {
  for (const path of paths) yield* readKeyBatches([path], optionsFor(path));
}
