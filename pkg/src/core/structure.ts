import { toBase64 } from './base64.js';
import { MaybesetError } from './errors.js';
import { type Binding, Handle } from './handle.js';
import type { Engine } from './key-buffer.js';
import { Owner } from './owner.js';
import { decode } from './text.js';

/** What `info()` tells of every structure. */
export interface StructureInfo {
  /** The kind that marks its file, such as `'static'` or `'bloom'`. */
  kind: string;
  /** How many keys it holds: exact where the structure can know, otherwise an estimate. */
  count: number;
  /** The length of `toBytes()`. */
  byteLength: number;
  /** The seed of its hash; a bigint only if it is beyond the safe integers. */
  seed: number | bigint;
  /** The `metadata` option that the structure was made with, if any. */
  metadata: string | undefined;
}

export interface StructureBinding extends Binding {
  toBytes(): Uint8Array<ArrayBuffer>;
  /** Writes part of the file to `address`. Foreign filters and `small` modules lack this. */
  writePart?(address: number, length: number, start: number, fileLength: number): void;
  info(): [kind: Uint8Array, count: number, byteLength: number, seed: bigint, metadata: Uint8Array];
}

/** Types a client's binding as a `StructureBinding`, though it lacks `toBytes`: it is never saved. */
export type Unsaved<Binding> = Binding & StructureBinding;

/** @internal */
export function infoOf(binding: Pick<StructureBinding, 'info'>): StructureInfo {
  const [kind, count, byteLength, seed, note] = binding.info();
  const metadata = decode(note) || undefined;
  return {
    kind: decode(kind),
    count,
    byteLength,
    seed: seed < 2 ** 53 ? Number(seed) : seed,
    metadata,
  };
}

/** Anything that saves to a `.mset` file. */
export abstract class Structure extends Owner {
  /** @internal The kind that is recorded in this class's files. `bind` sets it. */
  declare static kind: string;
  /** @internal The module that a class lives in. `bind` sets it. */
  declare static wasmEngine: Engine;
  /** @internal */
  readonly handle: Handle<StructureBinding>;

  protected constructor(create: () => StructureBinding) {
    super();
    if (typeof create !== 'function') {
      throw new MaybesetError('INVALID_OPTION', 'use build() or fromBytes() instead of new');
    }
    this.handle = new Handle(new.target.wasmEngine, create);
  }

  /** Saves it, as the bytes of a `.mset` file. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return this.handle.call((binding) => binding.toBytes());
  }

  /** Saves it as base64, for stores that hold only text. */
  toJSON(): string {
    return toBase64(this.toBytes());
  }

  /** Its kind, count, size and settings. */
  info(): StructureInfo {
    return infoOf(this.handle.binding);
  }

  /** @internal A getter for debugging: a browser's console shows `info()` when it is clicked. */
  get current(): StructureInfo | 'freed' {
    return this.handle.owned ? this.info() : 'freed';
  }

  /** @internal What `console.log` shows in Node, Bun and Deno. */
  [Symbol.for('nodejs.util.inspect.custom')](
    _depth: number,
    options: object,
    inspect: (value: unknown, options: object) => string,
  ): string {
    return `${this.constructor.name} ${inspect(this.current, options)}`;
  }
}
