// The rate and the seed, which a folder keeps from one version to the next.

import { type FilterOptions, rateOption } from '../core/options.js';
import { StaticFilter } from '../ribbon/static-filter.js';

const LEAST_RATE = 1e-9;

/** The settings that a folder remembers. */
interface Settings {
  falsePositiveRate: number;
  /** In decimal. */
  seed: string;
  isSeedRandom: true | undefined;
}

/** For a set that was built elsewhere, so that no settings were noted. An empty set has no rate. */
export function settingsOf(set: {
  seed: string | number | bigint;
  falsePositiveRate: number;
}): Partial<Settings> {
  const { seed, falsePositiveRate: rate } = set;
  return { seed: `${seed}`, ...(rate > 0 && { falsePositiveRate: Math.max(rate, LEAST_RATE) }) };
}

/** What is left out stays as it was. A random seed is drawn once, as another would mean a new base. */
export function settle(
  options: FilterOptions,
  before: { [Name in keyof Settings]?: Settings[Name] | undefined },
): Settings {
  const falsePositiveRate = rateOption(options, before.falsePositiveRate);
  const { seed: asked } = options;
  const isSeedRandom = asked === undefined ? before.isSeedRandom === true : asked === 'random';
  const keepsSeed = asked === undefined || (isSeedRandom && before.isSeedRandom);
  const seed = keepsSeed ? BigInt(before.seed ?? 0) : asked;
  // This also refuses bad options before a long read.
  const empty = StaticFilter.build([], { ...options, falsePositiveRate, seed });
  return {
    falsePositiveRate,
    seed: `${empty.info().seed}`,
    isSeedRandom: isSeedRandom || undefined,
  };
}
