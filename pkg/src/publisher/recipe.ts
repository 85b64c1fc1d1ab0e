// Gathering a stream of keys for any of the static kinds.

import type { BaseBuilder, Builder } from '../core/builder.js';
import type { Wording } from '../core/errors.js';
import { Filter } from '../core/filter.js';
import type { Key } from '../core/keys.js';
import type { FilterOptions } from '../core/options.js';
import * as classes from '../kinds.js';
import type { PackedKeys } from '../records/packed-keys.js';
import { KnownAbsentBuilder } from '../ribbon/known-absent-builder.js';
import type { Entries } from '../ribbon/map-entries.js';
import { StaticFilterBuilder } from '../ribbon/static-filter.js';
import { StaticMap, StaticMapBuilder } from '../ribbon/static-map.js';
import { quotedError } from './messages.js';
import type { BuiltShard } from './shards/shard-builder.js';
import type { ShardTask } from './shards/solve.js';

export type KeyBatches = AsyncIterable<PackedKeys | Key[]>;

/** It is read once, in one of its forms. */
export interface KeySource {
  keys: KeyBatches;
  /** Each key's hash with each of `seeds`. A source has this if it can hash keys as it reads them. */
  hashes?: ((seeds: bigint[]) => AsyncIterable<Uint8Array>) | undefined;
}

/** Builds shards, and gives them in order. `counts` has how many keys each has. */
export type ShardSolver = (
  tasks: Iterable<ShardTask>,
  counts: number[],
) => AsyncIterable<BuiltShard>;

export interface Recipe extends KeySource {
  /** What a map reads in place of `keys`. */
  entries: AsyncIterable<Entries>;
  options: FilterOptions;
  knownAbsent: KeyBatches | undefined;
  valueBits: number | undefined;
  /** The command line has one that uses threads. A program may be bundled, with no script for them. */
  solveShards?: ShardSolver;
}

type StaticClass = { builder(options: FilterOptions): Builder<Filter> };

/** The options that only some kinds take, and those kinds. */
const KINDS_TAKING = { knownAbsent: ['static', 'exact-set'], valueBits: ['static-map'] };

/** The classes that fit themselves to their keys, by kind. */
export const STATIC_KINDS: ReadonlyMap<string, object> = new Map(
  Object.values(classes)
    .filter((type) => type.prototype instanceof Filter && 'builder' in type)
    .map((type) => [type.kind, type]),
);

export function refuse(recipe: Recipe, ...names: (keyof typeof KINDS_TAKING)[]): void {
  const given = names.find((name) => recipe[name] !== undefined);
  if (!given) return;
  const wording: Wording = (name, nameOf) =>
    `${name} needs ${KINDS_TAKING[given].map((kind) => `${nameOf('kind')} ${kind}`).join(' or ')}`;
  throw quotedError('INVALID_OPTION', given, wording);
}

/** Lends `use` a builder of `kind` that has all of the input, and then frees it. */
export async function withBuilder<Result>(
  kind: string,
  recipe: Recipe,
  use: (builder: BaseBuilder<Filter>) => Result | Promise<Result>,
): Promise<Result> {
  const { options, valueBits } = recipe;
  const type = STATIC_KINDS.get(kind) as StaticClass | typeof StaticMap;
  const builder =
    type === StaticMap ? StaticMap.builder({ ...options, valueBits }) : type.builder(options);
  try {
    if (!(builder instanceof KnownAbsentBuilder)) refuse(recipe, 'knownAbsent');
    else for await (const batch of recipe.knownAbsent ?? []) builder.addKnownAbsent(batch);
    if (builder instanceof StaticMapBuilder) {
      for await (const batch of recipe.entries) builder.addMany(batch);
    } else {
      refuse(recipe, 'valueBits');
      await addKeys(builder, recipe);
    }
    return await use(builder);
  } finally {
    builder.free();
  }
}

async function addKeys(builder: Builder<Filter>, { keys, hashes }: KeySource): Promise<void> {
  if (hashes && builder instanceof StaticFilterBuilder) {
    for await (const batch of hashes([builder.seed])) builder.addHashes(batch);
  } else {
    for await (const batch of keys) builder.addMany(batch);
  }
}
