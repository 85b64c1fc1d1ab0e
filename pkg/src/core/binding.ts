// Ties a public class to its wasm-bindgen class, and makes the static methods that load a file:
//
//   static fromBytes = bind(this, 'xor', wasm.engine, wasm.XorFilter);
//   static fromJSON = decoding(this.fromBytes);
//   static fetch = downloading(this);
//
// Each class gets its own functions, which do not use `this`. So `promise.then(XorFilter.fromJSON)`
// works and has the right type, which would not be true of inherited static methods.

// biome-ignore-all lint/style/useShorthandFunctionType: editors show the comment of a call signature.

import { fromBase64 } from './base64.js';
import { receive } from './download.js';
import { handOver, IncomingFile, type LengthOf } from './incoming-file.js';
import type { Engine } from './key-buffer.js';
import type { Bytes } from './keys.js';
import { Structure, type StructureBinding } from './structure.js';
import { unpacked } from './unpack.js';

/** The type of a class's `fromBytes`. @inline */
export interface FromBytes<T> {
  /** Loads a file. Throws if the file is truncated, damaged or of another kind. */
  (bytes: Bytes): T;
}

/** The type of a class's `fromJSON`. @inline */
export interface FromJSON<T, Options extends unknown[]> {
  /** Loads the string that `toJSON()` returned. */
  (base64: string, ...options: Options): T;
}

/** The type of a class's `fetch`. @inline */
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
  generated: { fromFile(address: number, length: number): StructureBinding },
): FromBytes<T> {
  type.kind = kind;
  type.wasmEngine = engine;
  return (bytes) => adopt(type, () => generated.fromFile(...handOver(engine(), bytes)));
}

/** @internal Wraps the result of `create` in an instance of `type`, without running its constructor. */
export function adopt<T>(type: StructureClass<T>, create: () => StructureBinding): T {
  return Reflect.construct(Structure, [create], type as never);
}

export function decoding<T, Options extends unknown[]>(
  fromBytes: (bytes: Bytes, ...options: Options) => T,
): FromJSON<T, Options> {
  return (base64, ...options) => fromBytes(fromBase64(base64), ...options);
}

/** @internal */
export interface LoadingClass<T, Options extends unknown[]> {
  wasmEngine: Engine;
  /** For a format other than `.mset`. */
  lengthOf?: LengthOf;
  /** Also accepts an `IncomingFile`, though its public type does not say so. */
  fromBytes(bytes: Bytes, ...options: Options): T;
}

/** @internal */
export function downloading<T, Options extends unknown[]>(
  type: LoadingClass<T, Options>,
): Fetch<T, Options> {
  return (url, init, ...options) =>
    loadPieces(type, options, (file) => receive(file, url, init, undefined, undefined, unpacked));
}

/** @internal Loads a file that `fill` appends piece by piece. */
export async function loadPieces<T, Options extends unknown[]>(
  type: LoadingClass<T, Options>,
  options: Options,
  fill: (file: IncomingFile) => Promise<void>,
): Promise<T> {
  const file = new IncomingFile(type.wasmEngine(), type.lengthOf);
  try {
    await fill(file);
    return type.fromBytes(file as unknown as Bytes, ...options);
  } finally {
    file.free();
  }
}
