// Adding keys to an object that may grow with them.

import { writeBatches } from './batches.js';
import type { Binding, Handle } from './handle.js';
import type { Key, Keys } from './keys.js';

/** Weighing costs about as much as adding. */
const CHANGES_PER_WEIGHING = 256;

export interface SinkBinding<Result> extends Binding {
  add(length: number): Result;
  addBatch(count: number): void;
}

export function addOne<Result>(handle: Handle<SinkBinding<Result>>, key: Key): Result {
  const result = handle.call((binding) => binding.add(handle.keys.write(key)));
  noteChange(handle);
  return result;
}

/** Follows each change by one key, so that the collector learns of growth. */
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
