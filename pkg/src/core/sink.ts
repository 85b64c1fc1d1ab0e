// Adds keys to a structure or builder, and tells the garbage collector when its memory grows.

import { writeBatches } from './batches.js';
import { fromRust } from './errors.js';
import type { Binding, Handle } from './handle.js';
import type { Key, Keys } from './keys.js';

/** `Handle#weigh` costs about as much as adding a key, so it is not called for every key. */
const CHANGES_PER_WEIGHING = 256;

export interface SinkBinding<Result> extends Binding {
  add(length: number): Result;
  addBatch(count: number): void;
}

export function addOne<Result>(handle: Handle<SinkBinding<Result>>, key: Key): Result {
  // Not `handle.call`, whose closures would cost a third as much again.
  try {
    const result = handle.binding.add(handle.keys.write(key));
    noteChange(handle);
    return result;
  } catch (thrown) {
    throw fromRust(thrown);
  }
}

/** Call this after each single-key change, so that the garbage collector learns of any growth. */
export function noteChange(handle: Handle): void {
  if (++handle.changes % CHANGES_PER_WEIGHING === 0) handle.weigh();
}

export function addBatches<B extends Omit<SinkBinding<unknown>, 'add'>>(
  handle: Handle<B>,
  keys: Keys,
  add = (binding: B, count: number): void => binding.addBatch(count),
): void {
  writeBatches(handle.keys, keys, (count) => handle.call((binding) => add(binding, count)));
  handle.weigh();
}
