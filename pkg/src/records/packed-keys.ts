// Keys that go from one module to another as bytes, with no JavaScript value for each.

import { BATCH_LENGTH, batchEnds, type Packed } from '../core/batches.js';
import type { KeyBuffer } from '../core/key-buffer.js';
import { BATCH_KEYS } from '../core/limits.js';

/** Keys end to end. Any `addMany` or `hasMany` takes them, and copies a whole batch at once. */
export class PackedKeys implements Iterable<Uint8Array>, Packed {
  readonly bytes: Uint8Array;
  /** Where each key ends in `bytes`. */
  readonly ends: Uint32Array;

  constructor(bytes: Uint8Array, ends: Uint32Array) {
    this.bytes = bytes;
    this.ends = ends;
  }

  get length(): number {
    return this.ends.length;
  }

  at(index: number): Uint8Array {
    return this.bytes.subarray(this.start(index), this.ends[index]);
  }

  /** A copy of those whose place in `answers` is not 0. */
  where(answers: Uint8Array): PackedKeys {
    const [bytes, ends] = [new Uint8Array(this.bytes), new Uint32Array(this.length)];
    let [length, count] = [0, 0];
    for (let index = 0; index < answers.length; index++) {
      if (answers[index] === 0) continue;
      const [start, end] = [this.start(index), this.start(index + 1)];
      bytes.copyWithin(length, start, end);
      ends[count++] = length += end - start;
    }
    return new PackedKeys(bytes.subarray(0, length), ends.subarray(0, count));
  }

  *[Symbol.iterator](): Iterator<Uint8Array> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  writeBatches(buffer: KeyBuffer, consume: (count: number) => void): void {
    const { bytes, ends } = this;
    for (let first = 0, count = 0; first < ends.length; first += count) {
      const start = this.start(first);
      count = Math.min(BATCH_KEYS, ends.length - first);
      while (count > 1 && this.start(first + count) - start > BATCH_LENGTH) count >>= 1;
      // As one long key, which the ends then cut.
      buffer.write(bytes.subarray(start, this.start(first + count)));
      const written = batchEnds(buffer, count);
      for (let i = 0; i < count; i++) written[i] = (ends[first + i] as number) - start;
      consume(count);
    }
  }

  private start(index: number): number {
    return index === 0 ? 0 : (this.ends[index - 1] as number);
  }
}
