// biome-ignore-all lint/style/useShorthandFunctionType: editors show the comment of a call signature.

import { adopt, downloading, type LoadingClass, type StructureClass } from '../core/binding.js';
import { copyOf } from '../core/combine.js';
import { attempt, optionError } from '../core/errors.js';
import { handOver } from '../core/incoming-file.js';
import type { Engine } from '../core/key-buffer.js';
import { type Bytes, checkBatch, type Key, type Keys } from '../core/keys.js';
import { checkOptions } from '../core/options.js';
import {
  type ForeignBinding,
  ForeignFilter,
  type ForeignFilterInfo,
  type ForeignFilterOptions,
} from './foreign-filter.js';

/** What the Java program put into a filter: a `String`, `long`, `int` or `byte[]`. */
export type KeyType = 'string' | 'long' | 'int' | 'bytes';

/** What a file of Guava's or Spark's does not record. */
export interface KeyTypeOptions {
  /** With the wrong one, answers are wrong. `'long'` and `'int'` take integers or decimal text. */
  keyType: KeyType;
}

/** The options of a new filter for Guava or Spark. */
export interface JavaBloomFilterOptions extends ForeignFilterOptions, KeyTypeOptions {}

/** What `info()` tells of a filter of Guava's or Spark's. */
export interface JavaBloomFilterInfo extends ForeignFilterInfo, KeyTypeOptions {}

/** The type of a class's `fromBytes`, where that needs a key type. @inline */
export interface TypedFromBytes<T> {
  /** Loads what `writeTo` wrote. There is no checksum, so only the structure is checked. */
  (bytes: Bytes, options: KeyTypeOptions): T;
}

/** The type of a class's `fetch`, where that needs a key type. @inline */
export interface TypedFetch<T> {
  /** Downloads a file and loads it. All options but `keyType` go to the platform's `fetch`. */
  (url: string | URL, options: KeyTypeOptions & RequestInit): Promise<T>;
}

const KEY_TYPES: readonly KeyType[] = ['string', 'long', 'int', 'bytes'];
const LONE_SURROGATES = /\p{Surrogate}/gu;

/** A filter of Guava's or Spark's, whose keys are all of one Java type. */
export abstract class JavaBloomFilter extends ForeignFilter {
  /** @internal */
  declare keyType: KeyType;

  /** Java's `mightContain`. A key that is not of its `keyType` is `INVALID_KEY`. */
  override has(key: Key): boolean {
    return attempt(() => super.has(asInJava(key, this.keyType)));
  }

  /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". */
  override hasMany(keys: Keys): Uint8Array<ArrayBuffer> {
    return attempt(() => super.hasMany(allAsInJava(keys, this.keyType)));
  }

  /** Java's `put`: adds `key`, and says whether it was new. */
  override add(key: Key): boolean {
    return super.add(asInJava(key, this.keyType));
  }

  /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
  override addMany(keys: Keys): Uint8Array<ArrayBuffer> {
    return super.addMany(allAsInJava(keys, this.keyType));
  }

  /** An independent copy. */
  override clone(): this {
    return copyOf(this, this.keyType);
  }

  /** Its estimated count and rate, its size, its dimensions and its key type. */
  override info(): JavaBloomFilterInfo {
    return { ...super.info(), keyType: this.keyType };
  }
}

export function keyTypeOption(options: KeyTypeOptions): KeyType {
  if (KEY_TYPES.includes(options?.keyType)) return options.keyType;
  const expected =
    "'string', 'long', 'int' or 'bytes', whichever the Java side uses: the file does not record it";
  throw optionError('INVALID_OPTION', 'keyType', (name) => `${name} must be ${expected}`);
}

/** @internal Like `bind`, for a file that does not record its key type. */
export function bindTyped<T extends JavaBloomFilter>(
  type: StructureClass<T>,
  kind: string,
  engine: Engine,
  generated: { fromFile(address: number, length: number, keyType: KeyType): ForeignBinding },
): TypedFromBytes<T> {
  Object.assign(type, { kind, wasmEngine: engine });
  return (bytes, options) => {
    const keyType = keyTypeOption(options);
    checkOptions(options, ['keyType']);
    const filter = adopt(type, () => generated.fromFile(...handOver(engine(), bytes), keyType));
    return Object.assign(filter, { keyType });
  };
}

/** @internal */
export function downloadingTyped<T>(type: LoadingClass<T, [KeyTypeOptions]>): TypedFetch<T> {
  return async (url, options) => {
    keyTypeOption(options);
    const { keyType, ...init } = options;
    return downloading(type)(url, init, { keyType });
  };
}

/** Java encodes a lone surrogate as `?`, where JavaScript would write U+FFFD. */
function asInJava(key: Key, keyType: KeyType): Key {
  return keyType === 'string' && typeof key === 'string' ? key.replace(LONE_SURROGATES, '?') : key;
}

function allAsInJava(keys: Keys, keyType: KeyType): Keys {
  checkBatch(keys);
  function* strings(): Generator<Key> {
    for (const key of keys) yield asInJava(key, keyType);
  }
  return keyType === 'string' ? strings() : keys;
}
