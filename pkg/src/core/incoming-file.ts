import { checkSize, wrongValue } from './errors.js';
import type { KeyBuffer } from './key-buffer.js';
import { asBytes, type Bytes } from './keys.js';
import { MAX_FILE_BYTES } from './limits.js';

/** `MSET`, as a little-endian number. The file's length follows it. */
const MAGIC = 0x5445534d;
/**
 * The declared length of a file is allocated only once this fraction of it has arrived. Until then the
 * buffer grows by doubling, so a false header cannot make a tiny file allocate a gigabyte.
 */
const TRUST_FRACTION = 1 / 64;

type Room = [address: number, length: number];

/** Collects a file in a module's memory, so that a structure can take ownership of it with no copy. */
export class IncomingFile {
  readonly #module: KeyBuffer;
  #address = 0;
  #capacity = 0;
  #length = 0;

  constructor(module: KeyBuffer) {
    this.#module = module;
  }

  /** Adds the next `piece`. `announced` is the length that the file's source expects it to have. */
  append(piece: Uint8Array, announced = 0): void {
    const length = this.#length + piece.length;
    checkSize('the file', length, MAX_FILE_BYTES);
    if (length > this.#capacity) {
      const start = new DataView(this.#module.memory.buffer, this.#address);
      const isOurs = this.#length >= 8 && start.getUint32(0, true) === MAGIC;
      const claimed = isOurs ? start.getUint32(4, true) : announced;
      const isTrusted = length <= claimed && length >= claimed * TRUST_FRACTION;
      this.#resize(Math.min(isTrusted ? claimed : length + this.#length, MAX_FILE_BYTES));
    }
    this.#module.view(this.#address, length).set(piece, this.#length);
    this.#length = length;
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
