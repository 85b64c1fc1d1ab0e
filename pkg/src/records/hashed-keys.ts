// Asks a filter about keys that another module has hashed.

import { batchAnswers } from '../core/batches.js';
import { Filter } from '../core/filter.js';
import { KEY_HASH_BYTES } from '../core/keys.js';
import { BATCH_KEYS } from '../core/limits.js';

/** Whether `filter` answers from a key's hash alone. One with its own `hasMany` may need more, such as the time. */
export function takesHashes(filter: Filter): boolean {
  return filter.hasMany === Filter.prototype.hasMany && 'hasHashBatch' in filter.handle.binding;
}

/** Like `hasMany`, for `hashes` that were made with the seed of `filter`. */
export function hasHashes({ handle }: Filter, hashes: Uint8Array): Uint8Array {
  const answers = new Uint8Array(hashes.length / KEY_HASH_BYTES);
  for (let first = 0; first < answers.length; first += BATCH_KEYS) {
    const count = Math.min(BATCH_KEYS, answers.length - first);
    handle.keys.write(hashes.subarray(KEY_HASH_BYTES * first, KEY_HASH_BYTES * (first + count)));
    handle.binding.hasHashBatch?.(count);
    answers.set(batchAnswers(handle.keys, count), first);
  }
  return answers;
}
