import type { KeySource } from '../../publisher/recipe.js';
import type { PackedKeys } from '../../records/packed-keys.js';
import type { Records } from '../../records/records.js';
import { KeylessCounter } from './keyless.js';
import type { RecordOptions } from './options.js';
import { readRecords } from './read.js';

export type KeyBatches = AsyncIterable<PackedKeys>;

export interface FileKeys extends KeySource {
  keys: KeyBatches;
  hashes(seeds: bigint[]): AsyncIterable<Uint8Array>;
}

/** The keys of the records in `paths`. Nothing is read until one of their forms is iterated. */
export function keySource(paths: string[], options: RecordOptions): FileKeys {
  return {
    keys: readKeyBatches(paths, options),
    hashes: (seeds) => readEach('hashes', paths, { ...options, seeds }),
  };
}

/** The keys of the records in `paths`, in batches. */
export function readKeyBatches(paths: string[], options: RecordOptions): KeyBatches {
  return readEach('keys', paths, options);
}

/** Like `readKeyBatches`, with separate options for each file. */
export async function* readLists(
  paths: string[],
  optionsFor: (path: string) => RecordOptions,
): KeyBatches {
  for (const path of paths) yield* readKeyBatches([path], optionsFor(path));
}

async function* readEach<Form extends 'keys' | 'hashes'>(
  form: Form,
  paths: string[],
  options: RecordOptions,
): AsyncIterable<Records[Form]> {
  const keyless = new KeylessCounter(options);
  for (const path of paths) {
    for await (const records of readRecords(path, options)) {
      keyless.tally(path, records);
      yield records[form];
    }
  }
  keyless.report();
}
