// How `build` makes each kind of filter from a stream of keys.

import type { Builder } from '../core/builder.js';
import { Filter } from '../core/filter.js';
import { MutableFilter } from '../core/mutable-filter.js';
import type { CapacityOptions, FilterOptions } from '../core/options.js';
import type { Structure } from '../core/structure.js';
import * as classes from '../kinds.js';
import { addPacked } from '../records/packed-keys.js';
import { KnownAbsentBuilder } from '../ribbon/known-absent-builder.js';
import { StaticMap } from '../ribbon/static-map.js';
import type { EntryBatches } from './entries.js';
import type { KeyBatches } from './records/keys.js';
import { spool } from './spool.js';

export interface Recipe {
  /** The input is read once: as `keys`, or by a map as `entries`. */
  keys: KeyBatches;
  entries: EntryBatches;
  options: FilterOptions;
  capacity: number | undefined;
  knownAbsent: KeyBatches | undefined;
  valueBits: number | undefined;
}

type Maker = (recipe: Recipe) => Promise<Structure>;
type StaticClass = { builder(options: FilterOptions): Builder<Filter> };
type MutableClass = new (options: CapacityOptions) => MutableFilter;

/** What a maker says of an option that its kind would otherwise ignore. */
const MISPLACED = {
  capacity: 'this kind fits itself to its keys; drop --capacity, or use --kind bloom',
  knownAbsent: '--known-absent needs --kind static or --kind exact-set',
  valueBits: '--value-bits needs --kind static-map',
};

/** By kind, for each class that is made from lines of text. */
export const MAKERS: ReadonlyMap<string, Maker> = new Map(
  Object.values(classes).flatMap((type) => {
    const make = makerOf(type);
    return make ? [[type.kind, make]] : [];
  }),
);

function makerOf(type: { prototype: object }): Maker | undefined {
  if (type === StaticMap) return makeMap;
  if (type.prototype instanceof MutableFilter) return mutableMaker(type as MutableClass);
  const isStatic = type.prototype instanceof Filter && 'builder' in type;
  return isStatic ? staticMaker(type as StaticClass) : undefined;
}

function refuse(recipe: Recipe, ...names: (keyof typeof MISPLACED)[]): void {
  const given = names.find((name) => recipe[name] !== undefined);
  if (given) throw new Error(MISPLACED[given]);
}

function staticMaker(type: StaticClass): Maker {
  return async (recipe) => {
    refuse(recipe, 'capacity', 'valueBits');
    const builder = type.builder(recipe.options);
    if (builder instanceof KnownAbsentBuilder) {
      for await (const batch of recipe.knownAbsent ?? []) builder.addKnownAbsent(batch);
    } else {
      refuse(recipe, 'knownAbsent');
    }
    for await (const batch of recipe.keys) addPacked(builder, batch);
    return finish(builder);
  };
}

async function makeMap(recipe: Recipe): Promise<Structure> {
  refuse(recipe, 'capacity', 'knownAbsent');
  const { entries, options, valueBits } = recipe;
  const builder = StaticMap.builder({ ...options, valueBits });
  for await (const batch of entries) builder.addMany(batch);
  return finish(builder);
}

function finish(builder: { build(): Structure; free(): void }): Structure {
  const structure = builder.build();
  builder.free();
  return structure;
}

function mutableMaker(type: MutableClass): Maker {
  return async (recipe) => {
    refuse(recipe, 'knownAbsent', 'valueBits');
    const { keys, options, capacity } = recipe;
    // Refuses bad options before a long read.
    new type({ ...options, capacity: 1 }).free();
    const { count, batches } =
      capacity === undefined ? await spool(keys) : { count: capacity, batches: keys };
    const filter = new type({ ...options, capacity: capacity ?? Math.max(count, 1) });
    for await (const batch of batches) addPacked(filter, batch);
    return filter;
  };
}
