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
  /** The line on which each starts. */
  lines: Float64Array;
  /** The indexes of those that have no key. */
  keyless: Uint32Array;
  /** The keys of the others, unless the splitter was given seeds. */
  keys: PackedKeys;
  /** If it was, each key's hash with each seed, in eight bytes. */
  hashes: Uint8Array;
}

/** The records that `chunk` finishes. Those before a malformed one come before its error. */
export function* split(
  handle: Handle<RecordSplitter>,
  chunk: Uint8Array,
  isLast: boolean,
): Generator<Records> {
  let start = 0;
  do {
    const piece = chunk.subarray(start, start + PIECE_BYTES);
    start += PIECE_BYTES;
    let failure: unknown;
    try {
      handle.call((binding) => binding.push(piece, isLast && start >= chunk.length));
    } catch (error) {
      failure = error;
    }
    const text = handle.binding.text();
    if (text.length > 0) yield batchOf(handle.binding, text);
    if (failure) throw failure;
  } while (start < chunk.length);
}

/** A copy of the batch that `splitter` has made of `text`. */
export function batchOf(splitter: RecordSplitter, text: Uint8Array): Records {
  return {
    text,
    spans: splitter.spans(),
    lines: splitter.lines(),
    keyless: splitter.keyless(),
    keys: new PackedKeys(splitter.keys(), splitter.keyEnds()),
    hashes: splitter.hashes(),
  };
}

/** Whether `filter` answers "no" for keys that it was given, once it has had many more. */
export function forgets(filter: object): boolean {
  return 'forgets' in filter;
}

/**
 * The spans of the records that match, or with `invert` of the others. `answers` has one for each key,
 * and a record without a key never matches. This moves the spans within `spans`, and returns a view.
 */
export function choose(
  { spans, lines, keyless }: Records,
  answers: Uint8Array,
  invert: boolean,
): Uint32Array {
  const flip = Number(invert);
  let [length, passed] = [0, 0];
  for (let i = 0; i < lines.length; i++) {
    let answer = 0;
    if (passed < keyless.length && keyless[passed] === i) passed++;
    else answer = answers[i - passed] as number;
    // Each span is written, and the next overwrites it unless it is kept: a branch would be mispredicted.
    spans[length] = spans[2 * i] as number;
    spans[length + 1] = spans[2 * i + 1] as number;
    length += 2 * (answer ^ flip);
  }
  return spans.subarray(0, length);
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
