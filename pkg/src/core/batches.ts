// Writes keys into a WebAssembly module in batches, so that one call handles many keys.

import { checkedContent, type KeyBuffer } from './key-buffer.js';
import { type Content, checkBatch, type Key, type Keys } from './keys.js';
import { BATCH_KEYS, MAX_KEY_BYTES } from './limits.js';

/** A batch ends once its keys' total length exceeds this, so long keys do not need a huge buffer. */
export const BATCH_LENGTH: number = 2 ** 15;

/** Whether the last batch took one byte per character. If not, joining the next is likely to be in vain. */
let wasAscii = true;

/** Keys that are already bytes, end to end, and copy themselves into a module a batch at a time. */
export interface Packed {
  length: number;
  writeBatches(buffer: KeyBuffer, consume: (count: number) => void): void;
}

/** `instanceof` would miss those from another copy of the package, such as its CommonJS build. */
export function isPacked(keys: Keys): keys is Keys & Packed {
  return 'writeBatches' in Object(keys);
}

/** Writes `keys` a batch at a time, calling `consume` with the number in each. */
export function writeBatches(
  buffer: KeyBuffer,
  keys: Keys,
  consume: (count: number) => void,
): void {
  checkBatch(keys);
  if (isPacked(keys)) {
    keys.writeBatches(buffer, consume);
    return;
  }
  if (buffer.writeIntegers?.(keys, consume)) return;
  const write = (batch: Key[]): number => {
    const count = writeBatch(buffer, batch);
    consume(count);
    return count;
  };
  // Collect a whole batch before writing it, since the caller's iterator may also use this buffer.
  if ((keys.constructor as unknown) === Array) {
    // Slicing is faster than iterating. Subclasses are excluded, since they may override the iterator.
    let first = 0;
    do first += write((keys as Key[]).slice(first, first + BATCH_KEYS));
    while (first < (keys as Key[]).length);
    return;
  }
  const batch: Key[] = [];
  let length = 0;
  for (const key of keys) {
    const content = checkedContent(key);
    // Copy bytes, since an iterator may reuse the same array for its next key.
    batch.push(typeof content === 'string' ? content : new Uint8Array(content));
    length += content.length;
    if (batch.length === BATCH_KEYS || length > BATCH_LENGTH) {
      write(batch);
      batch.length = length = 0;
    }
  }
  write(batch);
}

/** Writes `keys` a batch at a time, and gathers the answers that `ask` leaves in the module. */
export function gatherAnswers(
  buffer: KeyBuffer,
  keys: Keys,
  ask: (count: number) => void,
): Uint8Array<ArrayBuffer> {
  let answers = new Uint8Array(isPacked(keys) || Array.isArray(keys) ? keys.length : 0);
  let length = 0;
  writeBatches(buffer, keys, (count) => {
    ask(count);
    if (length + count > answers.length) {
      const earlier = answers;
      answers = new Uint8Array(2 * length + count);
      answers.set(earlier);
    }
    answers.set(batchAnswers(buffer, count), length);
    length += count;
  });
  return length < answers.length ? answers.slice(0, length) : answers;
}

/** A view of where each key of a batch ends, valid until the next call into the module. */
export function batchEnds({ memory, batchAddress }: KeyBuffer, count: number): Uint32Array {
  return new Uint32Array(memory.buffer, batchAddress, count);
}

/** Likewise, a view of a batch's answers, which follow the ends. */
export function batchAnswers(buffer: KeyBuffer, count: number): Uint8Array {
  return buffer.view(buffer.batchAddress + 4 * BATCH_KEYS, count);
}

/** Writes keys from the start of `keys` until `BATCH_LENGTH` is exceeded. Returns how many it wrote. */
function writeBatch(buffer: KeyBuffer, keys: Key[]): number {
  let ends = batchEnds(buffer, keys.length);
  let count = 0;
  let length = 0;
  let text = '';
  const joins = wasAscii || buffer.findEnds !== undefined;
  for (; count < keys.length && length <= BATCH_LENGTH; count++) {
    const content = checkedContent(keys[count] as Key);
    // `Array#join` is no faster than `+=`.
    if (joins && typeof content === 'string') text += content;
    keys[count] = content;
    ends[count] = length += content.length;
  }
  const bytes = buffer.room(length);
  if (text.length === length) {
    // One call encodes all the strings. If they are ASCII, `ends` is already right in bytes.
    const written = buffer.encode(bytes, 0, text);
    if (written === length || (written <= MAX_KEY_BYTES && buffer.findEnds?.(count))) return count;
  }
  ends = batchEnds(buffer, count);
  for (let i = 0, end = 0; i < count; i++) {
    ends[i] = end += buffer.writeAt(bytes, end, keys[i] as Content);
  }
  wasAscii = ends[count - 1] === length;
  return count;
}
