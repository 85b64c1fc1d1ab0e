import { checkSize, wrongValue } from './errors.js';
import type { KeyBuffer } from './key-buffer.js';
import { asBytes, type Bytes } from './keys.js';
import { MAX_FILE_BYTES } from './limits.js';

/** `MSET`, as a little-endian number. */
const MAGIC = 0x5445534d;
/** Every format declares its length within this many bytes. */
const HEADER_BYTES = 16;
/**
 * The declared length of a file is allocated only once this fraction of it has arrived. Until then the
 * buffer grows by doubling, so a false header cannot make a tiny file allocate a gigabyte.
 */
const TRUST_FRACTION = 1 / 64;

type Room = [address: number, length: number];

/** The most bytes that a file with this `header` may have, or 0 if it is not of the format. */
export type LengthOf = (header: DataView) => number;

/** The length that follows `magic`. */
export function declaredLength(header: DataView, magic: number = MAGIC): number {
  return header.getUint32(0, true) === magic ? header.getUint32(4, true) : 0;
}

/** Collects a file in a module's memory, so that a structure can take ownership of it with no copy. */
export class IncomingFile {
  readonly #module: KeyBuffer;
  readonly #lengthOf: LengthOf;
  #address = 0;
  #capacity = 0;
  #length = 0;

  constructor(module: KeyBuffer, lengthOf: LengthOf = declaredLength) {
    this.#lengthOf = lengthOf;
    this.#module = module;
  }

  /** Adds the next `piece`. Returns `true` once the file is known to be wrong; loading it says how. */
  append(piece: Uint8Array): boolean {
    const length = this.#length + piece.length;
    checkSize('the file', length, MAX_FILE_BYTES);
    if (length > this.#capacity) {
      const declared = this.#declared();
      const isTrusted = length <= declared && length >= declared * TRUST_FRACTION;
      this.#resize(Math.min(isTrusted ? declared : length + this.#length, MAX_FILE_BYTES));
    }
    this.#module.view(this.#address, length).set(piece, this.#length);
    this.#length = length;
    return length > this.#declared();
  }

  /** Returns the address and length for a Rust function that takes ownership, and empties this file. */
  handOver(): Room {
    if (!this.#address || this.#length < this.#capacity) this.#resize(this.#length);
    const room: Room = [this.#address, this.#length];
    this.#address = this.#capacity = this.#length = 0;
    return room;
  }

  /** Frees the file's memory, unless it was handed over. */
  free(): void {
    if (this.#address) this.#module.release(this.#address, this.#capacity);
  }

  #declared(): number {
    if (this.#length < HEADER_BYTES) return Infinity;
    return this.#lengthOf(new DataView(this.#module.memory.buffer, this.#address));
  }

  #resize(capacity: number): void {
    const address = this.#module.reserve(capacity);
    this.#module.view(address, capacity).set(this.#module.view(this.#address, this.#length));
    this.free();
    this.#address = address;
    this.#capacity = capacity;
  }
}

/** Copies `file` into a module, unless it is there already, for a Rust function that takes ownership. */
export function handOver(module: KeyBuffer, file: Bytes | IncomingFile): Room {
  // `instanceof` would keep `IncomingFile` in bundles that do not otherwise use it.
  if ((file as IncomingFile)?.handOver) return (file as IncomingFile).handOver();
  const bytes = fileBytes(file as Bytes);
  checkSize('the file', bytes.length, MAX_FILE_BYTES);
  const address = module.reserve(bytes.length);
  module.view(address, bytes.length).set(bytes);
  return [address, bytes.length];
}

/** The bytes of a file that a caller passed. */
export function fileBytes(file: Bytes): Uint8Array {
  const bytes = asBytes(file);
  if (bytes) return bytes;
  throw wrongValue('CORRUPT_DATA', 'a file', 'an attached Uint8Array or ArrayBuffer', file);
}
