// Publishing a set of keys: what `maybeset publish` and the function `publish` share.

import { type FilterOptions, rateOption } from '../core/options.js';
import * as wasm from '../generated/ribbon.js';
import { StaticFilter, type StaticFilterBuilder } from '../ribbon/static-filter.js';
import { forgotten, noKeys, quotedError, type Reporter } from './messages.js';
import { asBase, asPatchOrBase, type Download, type Patchable } from './patches.js';
import type { Previous } from './previous.js';
import {
  checkSameClient,
  type FolderOptions,
  type Publication,
  publishTo,
  type Release,
} from './publication.js';
import { type KeyBatches, type Recipe, STATIC_KINDS, withBuilder } from './recipe.js';
import { buildShards } from './shards/build.js';
import { readBuilt } from './shards/folder.js';
import { releaseShards } from './shards/release.js';

const LEAST_RATE = 1e-9;

export interface Plan extends FolderOptions {
  kind?: string | undefined;
  shards?: number | undefined;
  allowEmpty?: boolean | undefined;
}

/** The settings that a folder remembers. */
interface Settings {
  falsePositiveRate: number;
  /** In decimal. */
  seed: string;
  isSeedRandom: boolean;
}

export function publishRecipe(
  given: Recipe,
  plan: Plan,
  reporter: Partial<Reporter>,
): Promise<Publication> {
  const { out } = plan;
  return publishTo(plan, reporter, async (previous, reporter) => {
    const before = previous?.manifest.kind;
    const summary = previous ? previous.manifest.summary : (await readBuilt(out))?.info();
    const { shards = summary?.shards } = plan;
    const { kind = before && STATIC_KINDS.has(before) && !shards ? before : 'static' } = plan;
    checkKind(kind, shards);
    checkSameClient(out, previous, shards === undefined ? kind : 'sharded');
    if (
      previous?.notes.hasKnownAbsent &&
      ['static', 'exact-set'].includes(kind) &&
      !given.knownAbsent
    ) {
      throw forgotten(out, 'knownAbsent');
    }

    const settings = settle(given.options, {
      ...(summary && settingsOf(summary)),
      ...previous?.notes,
    });
    const { falsePositiveRate, seed } = settings;
    const absent = { count: 0 };
    const recipe = {
      ...given,
      options: { ...given.options, falsePositiveRate, seed: BigInt(seed) },
      knownAbsent: given.knownAbsent && counting(given.knownAbsent, absent),
    };
    const isComparable =
      kind === before &&
      falsePositiveRate === previous?.notes.falsePositiveRate &&
      seed === previous.notes.seed;
    const release =
      shards === undefined
        ? await releaseFilter(kind, recipe, out, isComparable ? previous : undefined, reporter)
        : await releaseShards(out, buildShards(recipe, shards, reporter), recipe.options, previous);
    if (release.count === 0 && plan.allowEmpty !== true) throw noKeys();
    return {
      ...release,
      notes: { ...settings, hasKnownAbsent: absent.count > 0, ...release.notes },
    };
  });
}

function checkKind(kind: string, shards: number | undefined): void {
  const kinds = shards === undefined ? [...STATIC_KINDS.keys()] : ['static'];
  if (kinds.includes(kind)) return;
  const expected = shards ? 'static, for shards' : `one of ${kinds.join(', ')}`;
  throw quotedError('INVALID_OPTION', 'kind', (name) => `${name} must be ${expected}`);
}

/** For shards that another command wrote, which noted no settings. An empty set has no rate. */
function settingsOf(set: {
  seed: string | number | bigint;
  falsePositiveRate: number;
}): Partial<Settings> {
  const { seed, falsePositiveRate: rate } = set;
  return { seed: `${seed}`, ...(rate > 0 && { falsePositiveRate: Math.max(rate, LEAST_RATE) }) };
}

/** What is left out stays as it was. A random seed is drawn once, as another would mean a new base. */
function settle(options: FilterOptions, before: Partial<Settings>): Settings {
  const falsePositiveRate = rateOption(options, before.falsePositiveRate);
  const { seed: asked } = options;
  const isSeedRandom = asked === undefined ? before.isSeedRandom === true : asked === 'random';
  const keepsSeed = asked === undefined || (isSeedRandom && before.isSeedRandom);
  const seed = keepsSeed ? BigInt(before.seed ?? 0) : asked;
  // This also refuses bad options before a long read.
  const empty = StaticFilter.build([], { ...options, falsePositiveRate, seed });
  return { falsePositiveRate, seed: `${empty.info().seed}`, isSeedRandom };
}

async function* counting(batches: KeyBatches, tally: { count: number }): KeyBatches {
  for await (const batch of batches) {
    tally.count += batch.length;
    yield batch;
  }
}

function releaseFilter(
  kind: string,
  recipe: Recipe & { options: { falsePositiveRate: number } },
  folder: string,
  previous: Previous | undefined,
  reporter: Reporter,
): Promise<Release> {
  wasm.engine();
  const baseRate = wasm.baseRate(recipe.options.falsePositiveRate);
  const hasPatches = kind === 'static' && baseRate >= LEAST_RATE;
  const options = hasPatches ? { ...recipe.options, falsePositiveRate: baseRate } : recipe.options;
  return withBuilder(kind, { ...recipe, options }, async (builder) => {
    const filter = builder.build();
    const [bytes, { count }] = [filter.toBytes(), filter.info()];
    filter.free();
    const { base, patch, patchBytes, ...rest }: Download = hasPatches
      ? await asPatchOrBase(
          patchable(bytes, builder as StaticFilterBuilder),
          folder,
          previous,
          reporter,
        )
      : asBase(bytes);
    return { ...rest, count, contents: { kind, base, patch }, notes: { patchBytes } };
  });
}

function patchable(base: Uint8Array, { handle }: StaticFilterBuilder): Patchable {
  return {
    base,
    keys: handle.call((binding) => binding.hashes()),
    patchFor(earlier, keys) {
      const filter = StaticFilter.fromBytes(earlier);
      const before = StaticFilter.builder({ seed: filter.info().seed });
      try {
        before.handle.call((binding) => binding.addHashes(keys, false));
        return filter.handle.call((binding) =>
          binding.createPatch(before.handle.binding, handle.binding),
        );
      } finally {
        filter.free();
        before.free();
      }
    },
  };
}
