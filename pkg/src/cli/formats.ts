// `--format`: a FILTER that another system made.

import { MaybesetError } from '../core/errors.js';
import type { Filter } from '../core/filter.js';
import { decode } from '../core/text.js';
import {
  GuavaBloomFilter,
  importFilter,
  type KeyType,
  RedisBloomFilter,
  SparkBloomFilter,
} from '../foreign/index.js';
import { type JavaBloomFilter, keyTypeOption } from '../foreign/java-bloom-filter.js';
import { type AnyStructure, kindOf, load } from '../load.js';
import { gather, loadStream, type Pieces } from '../node/pieces.js';
import type { Values } from './command.js';
import { messageOf } from './errors.js';
import { quoted } from './output.js';

interface Format {
  /** Describes this format in error messages. */
  what: string;
  /** Whether the user must give `--key-type`: the answers depend on it, and the file does not store it. */
  needsKeyType?: true;
  open(file: Uint8Array, keyType: KeyType, knownKeys?: string[]): Filter;
}

const FORMATS: Record<string, Format> = {
  redis: { what: 'a saved RedisBloomFilter', open: (file) => RedisBloomFilter.fromBytes(file) },
  npm: {
    what: 'a filter of bloomfilter or bloom-filters',
    open: (file, _, knownKeys) => importFilter(file, { knownKeys }),
  },
  guava: {
    what: "a filter of Guava's",
    needsKeyType: true,
    open: (file, keyType) => GuavaBloomFilter.fromBytes(file, { keyType }),
  },
  spark: {
    what: "a filter of Spark's",
    needsKeyType: true,
    open: (file, keyType) => SparkBloomFilter.fromBytes(file, { keyType }),
  },
};
const NAMES = Object.keys(FORMATS).join(', ');
/** A larger file is not tried in other formats: parsing JSON takes many times its size in memory. */
const MAX_GUESSED_BYTES = 2 ** 24;

export const FORMAT_OPTIONS = {
  format: { value: 'NAME', help: `FILTER is another system's: ${NAMES}` },
  'key-type': {
    value: 'TYPE',
    help: 'what Guava or Spark put into the filter: string, long, int or bytes',
  },
  'known-key': {
    value: 'KEY',
    repeats: true,
    help: 'with --format npm: refuse the filter unless it holds this key; may be repeated',
  },
} as const;

export type FormatValues = Values<typeof FORMAT_OPTIONS>;

export function needsKeyType(name: string | undefined): boolean {
  return FORMATS[name ?? '']?.needsKeyType === true;
}

/** Checks the flags of `FORMAT_OPTIONS`, and returns a function that loads a file in that format. */
export function loaderFor(
  values: FormatValues,
): (pieces: Pieces) => Promise<AnyStructure | Filter> {
  const { format: name, 'known-key': knownKeys } = values;
  if (name !== undefined && !Object.hasOwn(FORMATS, name)) {
    throw new Error(`--format must be one of ${NAMES}, not ${quoted(name)}`);
  }
  if (knownKeys && name !== 'npm') throw new Error('--known-key needs --format npm');
  const [format, keyType] = [FORMATS[name ?? ''], keyTypeOf(values)];
  const loadWhole = (file: Uint8Array): AnyStructure | Filter => {
    try {
      return format ? format.open(file, keyType, knownKeys) : load(file);
    } catch (error) {
      throw withAdvice(error, file, format);
    }
  };
  return (pieces) =>
    format ? gather(pieces).then(loadWhole) : loadStream(pieces, loadWhole, MAX_GUESSED_BYTES);
}

function keyTypeOf({ format, 'key-type': given }: FormatValues): KeyType {
  if (needsKeyType(format)) return keyTypeOption({ keyType: given as KeyType });
  if (given === undefined) return 'bytes';
  throw new Error('--key-type is only for --format guava or spark; drop it');
}

/** Returns `error`, or one that names the right `--format` if `file` is not in the format `tried`. */
function withAdvice(error: unknown, file: Uint8Array, tried: Format | undefined): unknown {
  if (kindOf(file)) return tried ? new Error('it is a .mset file; drop --format') : error;
  const guesses = file.length > MAX_GUESSED_BYTES ? [] : Object.entries(FORMATS);
  const [name, format] = guesses.find(([, each]) => opens(each, file)) ?? [];
  if (format && format !== tried) {
    const flags = `--format ${name}${format.needsKeyType ? ' and --key-type' : ''}`;
    return new Error(`it looks like ${format.what}; give ${flags}`);
  }
  if (tried || (error as MaybesetError).code !== 'CORRUPT_DATA') return error;
  return new Error(`${messageOf(error)}, or give --format for another system's filter`);
}

function opens(format: Format, file: Uint8Array): boolean {
  try {
    format.open(file, 'bytes').free();
    return true;
  } catch (error) {
    if (error instanceof MaybesetError) return error.option === 'knownKeys';
    throw error;
  }
}

/** `filter.has(key)`, with the key added to any error. A filter of integers throws for other keys. */
export function hasTyped(filter: JavaBloomFilter, key: string | Uint8Array): boolean {
  try {
    return filter.has(key);
  } catch (error) {
    throw new Error(`${quoted(typeof key === 'string' ? key : decode(key))}: ${messageOf(error)}`);
  }
}
