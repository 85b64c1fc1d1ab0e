// Ties a class to the generated class behind it, and makes the statics that load it:
//
//   static fromBytes = bind(this, 'xor', wasm.engine, wasm.XorFilter);
//   static fromJSON = decoding(this.fromBytes);
//   static fetch = downloading(this.fromBytes);
//
// Each class has its own, which use no `this`, so `promise.then(XorFilter.fromJSON)` works and has
// the right type. Inherited statics could do neither.

// biome-ignore-all lint/style/useShorthandFunctionType: editors show the comment of a call signature.

import { fromBase64 } from './base64.js';
import { download } from './download.js';
import type { Engine } from './key-buffer.js';
import type { Bytes } from './keys.js';
import { fileBytes, Structure, type StructureBinding } from './structure.js';

/** The type of a class's `fromBytes`. */
export interface FromBytes<T> {
  /** Loads a file, unless it is cut, damaged or of another kind. */
  (bytes: Bytes): T;
}

/** The type of a class's `fromJSON`. */
export interface FromJSON<T, Options extends unknown[]> {
  /** Loads the string that `toJSON()` returned. */
  (base64: string, ...options: Options): T;
}

/** The type of a class's `fetch`. */
export interface Fetch<T, Options extends unknown[]> {
  /** Downloads a file and loads it. `init` goes to the platform's `fetch`. */
  (url: string | URL, init?: RequestInit, ...options: Options): Promise<T>;
}

/** @internal */
export interface StructureClass<T> {
  prototype: T;
  kind: string;
  wasmEngine: Engine;
}

/** @internal Gives `type` its kind and its module, and returns its `fromBytes`. */
export function bind<T>(
  type: StructureClass<T>,
  kind: string,
  engine: Engine,
  generated: { fromBytes(bytes: Uint8Array): StructureBinding },
): FromBytes<T> {
  type.kind = kind;
  type.wasmEngine = engine;
  return (bytes) => adopt(type, () => generated.fromBytes(fileBytes(bytes)));
}

/** @internal A `type` around what `create` returns. Its own constructor, which takes options, does not run. */
export function adopt<T>(type: StructureClass<T>, create: () => StructureBinding): T {
  return Reflect.construct(Structure, [create], type as never);
}

export function decoding<T, Options extends unknown[]>(
  fromBytes: (bytes: Bytes, ...options: Options) => T,
): FromJSON<T, Options> {
  return (base64, ...options) => fromBytes(fromBase64(base64), ...options);
}

export function downloading<T, Options extends unknown[]>(
  fromBytes: (bytes: Bytes, ...options: Options) => T,
): Fetch<T, Options> {
  return async (url, init, ...options) => fromBytes(await download(url, init), ...options);
}
