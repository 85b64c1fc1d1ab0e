// Publishing a set of keys: what `maybeset publish` and the function `publish` share.

import { contentOf, type Key } from '../core/keys.js';
import { invalidOption } from '../core/options.js';
import type { StaticFilterBuilder } from '../ribbon/static-filter.js';
import { ExactEntries } from './exact-entries.js';
import type { FolderOptions } from './folder-options.js';
import { forgotten, quotedError, type Reporter } from './messages.js';
import { asBase, asPatchOrBase } from './patches.js';
import { publishTo } from './publication.js';
import { type KeyBatches, type Recipe, STATIC_KINDS, withBuilder } from './recipe.js';
import { checkSameClient, type Publication, type Release, type Run } from './run.js';
import { settingsOf, settle } from './settings.js';
import { buildShards } from './shards/build.js';
import { releaseShards } from './shards/release.js';
import { checkKeyCount } from './sizes.js';
import { buildBase, patchable } from './static-patches.js';

export interface Plan extends FolderOptions {
  kind?: string | undefined;
  shards?: number | undefined;
  confirm?: boolean | undefined;
  allowEmpty?: boolean | undefined;
}

export function publishRecipe(
  given: Recipe,
  plan: Plan,
  reporter: Partial<Reporter>,
): Promise<Publication> {
  return publishTo(plan, reporter, async (run) => {
    const { previous, built } = run;
    const { kind, shards, confirm } = shapeOf(plan, run);
    checkSameClient(run, shards === undefined ? kind : 'sharded');
    const takesAbsent = ['static', 'exact-set'].includes(kind);
    if (
      takesAbsent &&
      !given.knownAbsent &&
      previous?.manifest.notes.lists?.includes('knownAbsent')
    ) {
      throw forgotten(run.place, 'knownAbsent');
    }

    const [summary, noted] = [built ?? previous?.manifest.summary, previous?.manifest.notes];
    const before = noted?.seed === undefined ? summary && settingsOf(summary) : noted;
    const settings = settle(given.options, { ...before });
    const { falsePositiveRate, seed } = settings;
    const exact = confirm ? new ExactEntries() : undefined;
    let absentCount = 0;
    const recipe = {
      ...given,
      options: { ...given.options, falsePositiveRate, seed: BigInt(seed) },
      keys: exact
        ? watched(given.keys, (batch) => exact.add(Array.from(batch, contentOf)))
        : given.keys,
      hashes: exact ? undefined : given.hashes,
      knownAbsent:
        given.knownAbsent &&
        watched(given.knownAbsent, (batch) => {
          absentCount += batch.length;
        }),
    };
    const check = (count: number): void => checkKeyCount(run, count, plan);
    const isComparable =
      kind === previous?.manifest.kind &&
      falsePositiveRate === noted?.falsePositiveRate &&
      seed === noted.seed;
    const release =
      shards === undefined
        ? await releaseFilter(run, kind, recipe, { isComparable, exact, check })
        : await releaseShards(run, buildShards(recipe, shards, run.reporter), recipe.options);
    check(release.notes.count);
    const lists = absentCount > 0 ? ['knownAbsent'] : undefined;
    return { ...release, notes: { ...release.notes, ...settings, lists } };
  });
}

/** What is left out stays as it was. */
function shapeOf(
  plan: Plan,
  { previous, built }: Run,
): { kind: string; shards: number | undefined; confirm: boolean } {
  const { kind: before = '', buckets, summary } = previous?.manifest ?? {};
  const { shards = (built ?? summary)?.shards, confirm = before === 'static' && Boolean(buckets) } =
    plan;
  const { kind = STATIC_KINDS.has(before) && !shards ? before : 'static' } = plan;
  const kinds = shards === undefined ? [...STATIC_KINDS.keys()] : ['static'];
  if (!kinds.includes(kind)) {
    const expected = shards ? 'static, for shards' : `one of ${kinds.join(', ')}`;
    throw quotedError('INVALID_OPTION', 'kind', (name) => `${name} must be ${expected}`);
  }
  if (typeof confirm !== 'boolean') throw invalidOption('confirm', 'true or false', confirm);
  if (confirm && (kind !== 'static' || shards !== undefined)) {
    const kept = plan.confirm ? '' : ', which this folder has until it is turned off,';
    throw quotedError(
      'INVALID_OPTION',
      'confirm',
      (name) => `${name}${kept} needs a static filter with no shards`,
    );
  }
  return { kind, shards, confirm };
}

async function* watched(
  batches: KeyBatches,
  watch: (batch: Iterable<Key> & { length: number }) => void,
): KeyBatches {
  for await (const batch of batches) {
    watch(batch);
    yield batch;
  }
}

interface FilterPlan {
  /** Whether the version before has the same kind, rate and seed. */
  isComparable: boolean;
  exact: ExactEntries | undefined;
  /** Throws if there are too few keys, before anything is written. */
  check(count: number): void;
}

function releaseFilter(
  run: Run,
  kind: string,
  recipe: Recipe,
  { isComparable, exact, check }: FilterPlan,
): Promise<Release> {
  return withBuilder(kind, recipe, async (builder) => {
    const patching = kind === 'static' ? (builder as StaticFilterBuilder) : undefined;
    const filter = patching ? buildBase(patching) : builder.build();
    const [bytes, { count }] = [filter.toBytes(), filter.info()];
    filter.free();
    check(count);
    const download = patching
      ? await asPatchOrBase(run, patchable(bytes, patching, recipe.options), isComparable)
      : await asBase(run, bytes, run.previous?.manifest.base);
    const { base, patch, ...rest } = download;
    const contents = { kind, base, patch, ...(await exact?.write(run, download)) };
    return { ...rest, contents, notes: { count } };
  });
}
