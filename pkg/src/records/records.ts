// Batches of records, as bindings/wasm/src/records cuts them from a stream of bytes.

import type { Handle } from '../core/handle.js';
import type { RecordSplitter } from '../generated/records-lines.js';
import { PackedKeys } from './packed-keys.js';

/** A longer chunk is taken in pieces, so that WebAssembly memory does not grow with it. */
const PIECE_BYTES = 2 ** 16;

/** Parts of a stretch of input. */
export interface Excerpt {
  text: Uint8Array;
  /** The start and then the end of each part in `text`, in order. */
  spans: Uint32Array;
}

/** Whole records. The `text` of successive batches is the whole input. */
export interface Records extends Excerpt {
  /** One for each record: empty if it has none. */
  keys: PackedKeys;
  /** The line on which each starts. */
  lines: Float64Array;
}

/** The records that `chunk` finishes. Those before a malformed one come before its error. */
export function* split(
  handle: Handle<RecordSplitter>,
  chunk: Uint8Array,
  isLast: boolean,
): Generator<Records> {
  let start = 0;
  do {
    const length = handle.keys.write(chunk.subarray(start, start + PIECE_BYTES));
    start += PIECE_BYTES;
    let failure: unknown;
    try {
      handle.call((binding) => binding.push(length, isLast && start >= chunk.length));
    } catch (error) {
      failure = error;
    }
    const { binding } = handle;
    const keys = new PackedKeys(binding.keys(), binding.keyEnds());
    yield { text: binding.text(), spans: binding.spans(), keys, lines: binding.lines() };
    if (failure) throw failure;
  } while (start < chunk.length);
}

/** Whether `filter` answers "no" for keys that it was given, once it has had many more. */
export function forgets(filter: object): boolean {
  return 'forgets' in filter;
}

/** The spans of the records that match, or with `invert` of the others. Without a key, none matches. */
export function choose(
  { spans, keys }: Records,
  answers: Uint8Array,
  invert: boolean,
): Uint32Array {
  const chosen = new Uint32Array(spans.length);
  let length = 0;
  for (let i = 0; i < answers.length; i++) {
    if ((answers[i] === 1 && !keys.isEmptyAt(i)) === invert) continue;
    chosen[length++] = spans[2 * i] as number;
    chosen[length++] = spans[2 * i + 1] as number;
  }
  return chosen.subarray(0, length);
}

/** The parts of an excerpt, end to end. This moves them within its `text`, and returns a view. */
export function compact({ text, spans }: Excerpt): Uint8Array {
  let length = 0;
  for (let i = 0; i < spans.length; ) {
    const start = spans[i++] as number;
    // Parts that touch move as one.
    while (spans[i] === spans[i + 1]) i += 2;
    const end = spans[i++] as number;
    text.copyWithin(length, start, end);
    length += end - start;
  }
  return text.subarray(0, length);
}
