// Checks the first keys of a file for the forms in doubts.ts. Later keys cost nothing.

import { MaybesetError } from '../../core/errors.js';
import { MAX_KEY_BYTES } from '../../core/limits.js';
import { split } from '../../records/records.js';
import { inFile } from '../errors.js';
import { note } from '../output.js';
import type { Doubt, SampledKey, SampledKeys } from './doubts.js';
import { PLACEHOLDER } from './sample.js';
import { createSplitter, type Format, type Splitter } from './splitter.js';

const SAMPLE_KEYS = 1000;
/** Ends the sample of a file that has few keys or none. */
const SAMPLE_BYTES = MAX_KEY_BYTES;
/** A short mark for a gap that is no word, such as `<NA>`, `\N`, or the `""` of a table of one column. */
const GAP_MARK = /^(?!\p{L}+$)\D{1,4}$/u;
/** A column's name. pandas calls a column without one `0`. */
const NAME = /^(?:0$|"?[\p{L}_#])/u;

/** One key of another form ends a doubt, so an ordinary file is cleared by its first or second key. */
export class KeySample {
  private readonly path: string;
  private doubts: Doubt[];
  private readonly keys: SampledKey[] = [];
  private isAtStart = true;

  constructor(path: string, doubts: Doubt[]) {
    this.path = path;
    this.doubts = doubts;
  }

  /** Whether more keys are needed. */
  get isOpen(): boolean {
    return this.doubts.length > 0;
  }

  /** Whether the keys so far would stop the command. */
  get wouldStop(): boolean {
    return this.keys.length > 0 && this.doubts.some(({ stops }) => stops);
  }

  /** Calls `close` once the sample is full. */
  add(key: SampledKey): void {
    const { text } = key;
    if (!this.isOpen || GAP_MARK.test(text) || PLACEHOLDER.test(text)) return;
    const remaining = this.doubts.filter(({ form }) => form.test(text));
    const mayBeHeader = this.isAtStart && remaining.length === 0 && NAME.test(text);
    this.isAtStart = false;
    if (mayBeHeader) return;
    this.doubts = remaining;
    if (this.keys.push(key) === SAMPLE_KEYS) this.close();
  }

  /** Throws or warns if a doubt remains. */
  close(): void {
    const [doubt] = this.doubts;
    this.doubts = [];
    const message = this.keys.length > 0 && doubt?.messageFor(this.keys as SampledKeys);
    if (!message) return;
    if (doubt?.stops) throw new Error(message);
    note(inFile(this.path, message).message);
  }
}

/**
 * Yields `head`, and as many chunks of `rest` as `sample` needs. They are held back only while the
 * command may stop, so that it prints no record first, and yet a slow pipe is not kept waiting.
 */
export async function* sampledChunks(
  sample: KeySample,
  format: Format,
  head: Uint8Array,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const splitter = createSplitter(format, []);
  const held = [head];
  try {
    let isSound = addKeys(sample, splitter, head, false);
    for (let length = head.length; isSound && sample.isOpen; ) {
      if (!sample.wouldStop) yield* held.splice(0);
      const { done = false, value = new Uint8Array() } = await rest.next();
      held.push(value);
      length += value.length;
      isSound = addKeys(sample, splitter, value, done);
      if (isSound && (done || length > SAMPLE_BYTES)) sample.close();
    }
  } finally {
    splitter.free();
  }
  yield* held;
}

/** False at a malformed record, which the caller's own splitter then reports in its place. */
function addKeys(
  sample: KeySample,
  splitter: Splitter,
  chunk: Uint8Array,
  isLast: boolean,
): boolean {
  const decoder = new TextDecoder();
  try {
    for (const { keys, keyless, lines } of split(splitter, chunk, isLast)) {
      for (let i = 0, passed = 0; i < lines.length && sample.isOpen; i++) {
        if (keyless[passed] === i) passed++;
        else sample.add({ line: lines[i] as number, text: decoder.decode(keys.at(i - passed)) });
      }
      if (!sample.isOpen) break;
    }
    return true;
  } catch (error) {
    if (error instanceof MaybesetError) return false;
    throw error;
  }
}
