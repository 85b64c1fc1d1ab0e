// Writes many keys for one call into a module.

import { checkedContent, encoder, type KeyBuffer } from './key-buffer.js';
import { type Content, checkBatch, type Keys } from './keys.js';
import { BATCH_KEYS } from './limits.js';

/** A batch ends once it is this long, so that long keys do not add up. */
export const BATCH_LENGTH: number = 2 ** 15;

/** Writes `keys` a batch at a time, calling `consume` with the number in each. */
export function writeBatches(
  buffer: KeyBuffer,
  keys: Keys,
  consume: (count: number) => void,
): void {
  checkBatch(keys);
  if (buffer.writeIntegers?.(keys, consume)) return;
  // A batch is gathered before any of it is written: an iterator may use this buffer too.
  const batch: Content[] = [];
  let count = 0;
  let length = 0;
  let text = '';
  for (const key of keys) {
    let content = checkedContent(key);
    if (typeof content === 'string') text += buffer.prefersSingleKeys ? '' : content;
    // An iterator may refill the same bytes for its next key.
    else if (!Array.isArray(keys)) content = new Uint8Array(content);
    batch[count++] = content;
    length += content.length;
    if (count === BATCH_KEYS || length > BATCH_LENGTH) {
      consume(writeBatch(buffer, batch, count, length, text));
      count = length = 0;
      text = '';
    }
  }
  consume(writeBatch(buffer, batch, count, length, text));
}

/** A view of where each key of a batch ends, valid until the next call into the module. */
export function batchEnds({ memory, batchAddress }: KeyBuffer, count: number): Uint32Array {
  return new Uint32Array(memory.buffer, batchAddress, count);
}

/** A view of the answers to the latest batch, valid until the next call into the module. */
export function batchAnswers({ memory, batchAddress }: KeyBuffer, count: number): Uint8Array {
  return new Uint8Array(memory.buffer, batchAddress + 4 * BATCH_KEYS, count);
}

function writeBatch(
  buffer: KeyBuffer,
  batch: Content[],
  count: number,
  length: number,
  text: string,
): number {
  const bytes = buffer.room(length);
  const ends = batchEnds(buffer, count);
  // One call encodes the lot, if it is all text. If it is all ASCII, a character is a byte.
  const isWritten = text.length === length && encoder.encodeInto(text, bytes).written === length;
  for (let i = 0, end = 0; i < count; i++) {
    const content = batch[i] as Content;
    ends[i] = end += isWritten ? content.length : buffer.writeAt(bytes, end, content);
  }
  return count;
}
