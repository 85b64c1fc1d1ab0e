import { attempt } from './core/errors.js';
import { type CapacityOptions, checkOptions, rateOption, wholeOption } from './core/options.js';
import * as wasm from './generated/plan.js';

/** The size that one kind of filter would have. */
export interface Estimate {
  /** The name that `info().kind` and `--kind` use. */
  kind: string;
  /** The length of its file, without metadata. */
  byteLength: number;
  /** The same, in bits for each key. */
  bitsPerKey: number;
}

/** Sizes every kind of filter that can hold `capacity` keys at the rate, smallest first. */
export function plan(options: Pick<CapacityOptions, 'capacity' | 'falsePositiveRate'>): Estimate[] {
  checkOptions(options, ['capacity', 'falsePositiveRate']);
  wasm.engine();
  return attempt(() => wasm.plan(wholeOption('capacity', options.capacity), rateOption(options)));
}
