// The names and types of options. Their ranges are checked in Rust.

import { checkSize, MaybesetError, mustBe, optionError, typeName, wrongValue } from './errors.js';
import { MAX_METADATA_BYTES } from './limits.js';
import { TextEncoder } from './text.js';

/** The options that every structure takes. */
export interface StructureOptions {
  /**
   * Seeds the hash, and so decides which keys are false positives. The default is 0, so that filters
   * that are built separately can be merged.
   */
  seed?: number | bigint | 'random' | undefined;
  /** A note that is saved in the file, such as a list's name or date: at most 65,535 bytes. */
  metadata?: string | undefined;
}

/** The options that every filter takes. */
export interface FilterOptions extends StructureOptions {
  /** How often an absent key may answer "maybe": at least 1e-9, below 1. The default is 0.01. */
  falsePositiveRate?: number | undefined;
}

/** The options of a filter that is sized before its keys arrive. */
export interface CapacityOptions extends FilterOptions {
  /** How many distinct keys the filter must hold without exceeding its false-positive rate. */
  capacity: number;
}

const STRUCTURE_OPTIONS: readonly string[] = ['seed', 'metadata'];
export const FILTER_OPTIONS: readonly string[] = ['falsePositiveRate', ...STRUCTURE_OPTIONS];

export function invalidOption(option: string, expected: string, value: unknown): MaybesetError {
  return optionError('INVALID_OPTION', option, (name) => mustBe(name, expected, value));
}

/** Refuses anything but an object with only `known` names, so that a typo is never ignored. */
export function checkOptions(options: object, known: readonly string[]): void {
  const list = known.join(', ');
  if (typeName(options) !== 'Object') {
    throw wrongValue('INVALID_OPTION', 'the options', `an object { ${list} }`, options);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new MaybesetError('INVALID_OPTION', `unknown option "${unknown}"; use ${list}`);
  }
}

export function numberOption(name: string, value: unknown): number {
  if (typeof value === 'number') return value;
  throw invalidOption(name, 'a number', value);
}

export function wholeOption(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  throw invalidOption(name, 'a whole number', value);
}

export function functionOption<Value>(name: string, value: Value): Value {
  if (value === undefined || typeof value === 'function') return value;
  throw invalidOption(name, 'a function', value);
}

/** Like `wholeOption`, but passes `undefined` on, so that Rust chooses the default. */
export function optionalWhole(name: string, value: unknown): number | undefined {
  return value === undefined ? value : wholeOption(name, value);
}

export function rateOption({ falsePositiveRate }: FilterOptions, byDefault = 0.01): number {
  if (falsePositiveRate === undefined) return byDefault;
  return numberOption('falsePositiveRate', falsePositiveRate);
}

/** The last two arguments of every generated constructor. */
type HeaderArguments = [seed: bigint, metadata: Uint8Array];

export function headerArguments(options: StructureOptions): HeaderArguments {
  const { seed = 0, metadata = '' } = options;
  if (typeof metadata !== 'string') throw invalidOption('metadata', 'a string', metadata);
  checkSize('metadata', metadata.length, MAX_METADATA_BYTES);
  const note = new TextEncoder().encode(metadata);
  if (seed === 'random') return [randomSeed(), note];
  if ((Number.isSafeInteger(seed) || typeof seed === 'bigint') && seed >= 0 && seed < 2 ** 64) {
    return [BigInt(seed), note];
  }
  throw invalidOption('seed', `a safe integer or a bigint from 0 to 2^64 - 1, or 'random'`, seed);
}

/** The seed has 53 bits, so that `info()` can return it as a number, not a bigint. */
function randomSeed(): bigint {
  if (!globalThis.crypto) {
    throw new MaybesetError('INVALID_OPTION', 'a random seed needs crypto; pass a number');
  }
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint) >> 11n;
}

/** Like `headerArguments`, but first checks the option names. `extra` lists the class's own options. */
export function structureArguments(options: StructureOptions, ...extra: string[]): HeaderArguments {
  checkOptions(options, [...extra, ...STRUCTURE_OPTIONS]);
  return headerArguments(options);
}

/** The rate, seed and metadata for a filter's constructor. `extra` lists the class's own options. */
export function filterArguments(
  options: FilterOptions,
  ...extra: string[]
): [number, ...HeaderArguments] {
  checkOptions(options, [...extra, ...FILTER_OPTIONS]);
  return [rateOption(options), ...headerArguments(options)];
}

/** Like `filterArguments`, with the capacity first. */
export function capacityArguments(
  options: CapacityOptions,
  ...extra: string[]
): [number, number, ...HeaderArguments] {
  const rest = filterArguments(options, 'capacity', ...extra);
  return [wholeOption('capacity', options.capacity), ...rest];
}
