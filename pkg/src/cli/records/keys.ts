import type { PackedKeys } from '../../records/packed-keys.js';
import { KeylessCounter } from './keyless.js';
import type { RecordOptions } from './options.js';
import { readRecords } from './read.js';

export type KeyBatches = AsyncIterable<PackedKeys>;

/** The keys of the records in `paths`, in batches. */
export async function* readKeyBatches(paths: string[], options: RecordOptions): KeyBatches {
  const keyless = new KeylessCounter(options);
  for (const path of paths) {
    for await (const records of readRecords(path, options)) {
      yield keyless.tally(path, records) > 0 ? records.keys.withoutEmpty() : records.keys;
    }
  }
  keyless.report();
}

/** Like `readKeyBatches`, with separate options for each file. */
export async function* readLists(
  paths: string[],
  optionsFor: (path: string) => RecordOptions,
): KeyBatches {
  for (const path of paths) yield* readKeyBatches([path], optionsFor(path));
}
