import { gatherAnswers } from '../../core/batches.js';
import { Handle } from '../../core/handle.js';
import { addBatches } from '../../core/sink.js';
import * as wasm from '../../generated/records.js';
import type { PackedKeys } from '../../records/packed-keys.js';
import { inFile } from '../errors.js';
import { quoted } from '../output.js';
import { readKeyBatches } from './keys.js';
import type { RecordOptions } from './options.js';

/** Answers 1 for each key that matches, and 0 for the others. */
export type Matcher = (keys: PackedKeys) => Uint8Array | Promise<Uint8Array>;

/** Loads the exact list at `path` into memory, and returns `mayHold` without its false positives. */
export async function exactMatcher(
  mayHold: Matcher,
  path: string,
  options: RecordOptions,
): Promise<Matcher> {
  const list = new Handle(wasm.engine, wasm.KeySet.create);
  for await (const keys of readKeyBatches([path], options)) {
    // The filter must contain every key of the list. If not, the list is the wrong one or was
    // misread, and the output would be silently wrong.
    const missing = (await mayHold(keys)).indexOf(0);
    if (missing >= 0) {
      const key = quoted(new TextDecoder().decode(keys.at(missing)));
      throw inFile(
        path,
        `the filter does not hold ${key}; give the list that it was built from, with --exact-column or --exact-field if that has records`,
      );
    }
    addBatches(list, keys);
  }
  return async (keys) => {
    const answers = await mayHold(keys);
    const confirmed = gatherAnswers(list.keys, keys.where(answers), (n) =>
      list.binding.hasBatch(n),
    );
    let next = 0;
    return answers.map((maybe) => maybe && (confirmed[next++] as number));
  };
}
