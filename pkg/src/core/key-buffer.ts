// Writes keys into WebAssembly memory. This copy, not the filter, takes most of a query's time.

import { attempt, checkSize } from './errors.js';
import { type Content, contentOf, type Key, type Keys } from './keys.js';
import { MAX_KEY_BYTES } from './limits.js';
import { TextEncoder } from './text.js';

/**
 * Strings up to this length are encoded by a loop, since a call to `encodeInto` costs as much as looping
 * over 24 characters in Node, and hundreds in Chromium. Storing four bytes at a time is no faster.
 */
export const LOOP_LENGTH: number = globalThis.process?.versions?.node ? 24 : 160;

const encoder = new TextEncoder();

/** Starts a module on the first call, and returns its key buffer. Each module exports one. */
export type Engine = () => KeyBuffer;

/** A function of the module that takes ownership of memory that `reserve` allocated. */
export type TakeRoom = (address: number, length: number) => void;

/** Gives access to one module's memory, and manages the buffer in it to which keys are written. */
export class KeyBuffer {
  declare readonly memory: WebAssembly.Memory;
  declare readonly batchAddress: number;
  /** Allocates `length` bytes, and returns their address. Release them or hand them over exactly once. */
  declare readonly reserve: (length: number) => number;
  declare readonly release: TakeRoom;
  readonly #useForKeys: TakeRoom;
  #address = 0;
  #capacity = 0;
  #bytes: Uint8Array = new Uint8Array();

  /** The arguments come from the exports of keys.rs and room.rs in bindings/wasm/src. */
  constructor(
    memory: WebAssembly.Memory,
    batchAddress: number,
    reserve: (length: number) => number,
    release: TakeRoom,
    useForKeys: TakeRoom,
  ) {
    this.memory = memory;
    this.batchAddress = batchAddress;
    this.reserve = (length) => attempt(() => reserve(length));
    this.release = release;
    this.#useForKeys = useForKeys;
  }

  /** A fast path of `writeBatches` for integers. Returns `false` if it cannot handle `keys`. */
  writeIntegers?(keys: Keys, consume: (count: number) => void): boolean;

  /**
   * Turns a batch's ends from UTF-16 units into bytes, or returns `false`. It exists where any strings
   * are best encoded together, and not only ASCII ones.
   */
  declare readonly findEnds?: (count: number) => boolean;

  /** Writes one key, and returns its length. */
  write(key: Key): number {
    const content = checkedContent(key);
    return this.writeAt(this.room(content.length), 0, content);
  }

  /** Returns how many bytes were written. */
  writeAt(bytes: Uint8Array, offset: number, content: Content): number {
    const { length } = content;
    if (typeof content !== 'string') {
      bytes.set(content, offset);
      return length;
    }
    if (length <= LOOP_LENGTH) {
      let i = 0;
      for (; i < length; i++) {
        const unit = content.charCodeAt(i);
        if (unit >= 0x80) break;
        bytes[offset + i] = unit;
      }
      const end = i < length ? encodeRest(bytes, offset, content, i) : offset + length;
      if (end >= 0) return end - offset;
    }
    const written = this.encode(bytes, offset, content);
    checkSize('a key', written, MAX_KEY_BYTES);
    return written;
  }

  /** Writes `text` as UTF-8 with the platform's encoder, and returns the number of bytes. */
  encode(bytes: Uint8Array, offset: number, text: string): number {
    return encoder.encodeInto(text, offset ? bytes.subarray(offset) : bytes).written;
  }

  /** A view of the key buffer, grown if needed to fit a string or bytes of `length`. */
  room(length: number): Uint8Array {
    // A UTF-16 unit takes at most three bytes. When the memory grows, the old view's length becomes 0;
    // the extra byte makes sure that such a view is replaced, even for an empty key.
    const needed = 3 * length + 1;
    if (needed > this.#bytes.length) {
      if (needed > this.#capacity) {
        this.#address = this.reserve(2 * needed);
        this.#capacity = 2 * needed;
        this.#useForKeys(this.#address, this.#capacity);
      }
      this.#bytes = this.view(this.#address, this.#capacity);
    }
    return this.#bytes;
  }

  /** A view of the module's memory, valid until the next call into the module. */
  view(address: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address, length);
  }
}

/** The text or bytes of `key`. Throws if `key` has the wrong type or is too long. */
export function checkedContent(key: Key): Content {
  const content = contentOf(key);
  checkSize('a key', content.length, MAX_KEY_BYTES);
  return content;
}

/** Encodes `text` from index `first`, after an ASCII prefix. Returns the end, or -1 at a surrogate. */
function encodeRest(bytes: Uint8Array, offset: number, text: string, first: number): number {
  let end = offset + first;
  for (let i = first; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit >> 11 === 0x1b) return -1;
    if (unit >= 0x800) bytes[end++] = 0xe0 | (unit >> 12);
    if (unit >= 0x80) bytes[end++] = (unit < 0x800 ? 0xc0 : 0x80) | ((unit >> 6) & 0x3f);
    bytes[end++] = unit < 0x80 ? unit : 0x80 | (unit & 0x3f);
  }
  return end;
}
