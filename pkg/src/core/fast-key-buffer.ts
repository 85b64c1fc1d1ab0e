// Faster ways to write the same bytes as `KeyBuffer`. Modules with the feature `small` omit them.

import { binary } from '../generated/utf8.binary.js';
import { batchEnds } from './batches.js';
import { typeName } from './errors.js';
import { compileInlined } from './inlined.js';
import { KeyBuffer, LOOP_LENGTH, type TakeRoom } from './key-buffer.js';
import type { Content, Key, Keys } from './keys.js';
import { BATCH_KEYS, MAX_KEY_BYTES } from './limits.js';

const MAX_DIGITS = 10;
/** A unit takes at most three bytes, so a string of this length is within the limit on keys. */
const MAX_UNCHECKED_UNITS = MAX_KEY_BYTES >> 2;
/** For strings of fewer UTF-16 units than this, a JavaScript loop is faster than utf8.wat. */
const MIN_UNITS = 20;

/**
 * Node's `Buffer`, from Node 24 on, where `Buffer#write` is the fastest encoder. That method is slower
 * than `encodeInto` in Node 20, and wrote some strings wrongly in Node 22.7.
 */
const NodeBuffer =
  Number(globalThis.navigator?.userAgent?.split('Node.js/')[1]) >= 24 && globalThis.Buffer;

/** What utf8.wat exports. */
type WriteText = (text: string, address: number) => number;

/** utf8.wat, compiled once and then instantiated for each module's memory. */
let utf8: WebAssembly.Module | undefined;

/** Encodes strings with `Buffer` or utf8.wat, and lets Rust turn a `Uint32Array` into decimal text. */
export class FastKeyBuffer extends KeyBuffer {
  readonly #formatIntegers: (count: number) => void;
  readonly #writeText: WriteText | undefined;

  /** The arguments come from the exports of keys.rs and room.rs in bindings/wasm/src. */
  constructor(
    memory: WebAssembly.Memory,
    batchAddress: number,
    reserve: (length: number) => number,
    release: TakeRoom,
    useForKeys: TakeRoom,
    formatIntegers: (count: number) => void,
    findEnds: (count: number) => boolean,
  ) {
    super(memory, batchAddress, reserve, release, useForKeys);
    this.#formatIntegers = formatIntegers;
    this.#writeText = NodeBuffer ? undefined : textWriter(memory);
    if (!this.#writeText) Object.assign(this, { findEnds });
  }

  override write(key: Key): number {
    // The way of most keys, in so little code that an engine puts it into its caller.
    if (typeof key === 'string' && key.length > LOOP_LENGTH && key.length <= MAX_UNCHECKED_UNITS) {
      if (!this.#writeText) return this.encode(this.room(key.length), 0, key);
    }
    return super.write(key);
  }

  override writeIntegers(keys: Keys, consume: (count: number) => void): boolean {
    const numbers = keys as Uint32Array;
    if (typeName(keys) !== 'Uint32Array' || numbers.length === 0) return false;
    this.room(MAX_DIGITS * BATCH_KEYS);
    for (let start = 0; start < numbers.length; start += BATCH_KEYS) {
      const batch = numbers.subarray(start, start + BATCH_KEYS);
      batchEnds(this, batch.length).set(batch);
      this.#formatIntegers(batch.length);
      consume(batch.length);
    }
    return true;
  }

  override writeAt(bytes: Uint8Array, offset: number, content: Content): number {
    const write = this.#writeText;
    if (write && typeof content === 'string' && content.length >= MIN_UNITS) {
      const written = write(content, bytes.byteOffset + offset);
      if (written >= 0) return written;
    }
    return super.writeAt(bytes, offset, content);
  }

  override encode(bytes: Uint8Array, offset: number, text: string): number {
    if (!NodeBuffer) return super.encode(bytes, offset, text);
    return offset ? (bytes as Buffer).write(text, offset) : (bytes as Buffer).write(text);
  }

  override view(address: number, length: number): Uint8Array {
    if (!NodeBuffer) return super.view(address, length);
    return NodeBuffer.from(this.memory.buffer, address, length);
  }
}

function textWriter(memory: WebAssembly.Memory): WriteText | undefined {
  try {
    utf8 ??= compileInlined(binary, { builtins: ['js-string'] });
    return new WebAssembly.Instance(utf8, { keys: { memory } }).exports.write as WriteText;
  } catch {
    // This JavaScript engine lacks the string builtins, or forbids compiling WebAssembly at run time.
    return undefined;
  }
}
