import type { BaseBuilder } from '../core/builder.js';
import { Filter } from '../core/filter.js';
import type { Key } from '../core/keys.js';
import type { FilterOptions } from '../core/options.js';
import type { PackedKeys } from '../records/packed-keys.js';
import type { Entries } from '../ribbon/map-entries.js';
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
export type ShardSolver = (tasks: Iterable<ShardTask>, counts: number[]) => AsyncIterable<BuiltShard>;
export interface Recipe extends KeySource {
    /** What a map reads in place of `keys`. */
    entries: AsyncIterable<Entries>;
    options: FilterOptions;
    knownAbsent: KeyBatches | undefined;
    valueBits: number | undefined;
    /** The command line has one that uses threads. A program may be bundled, with no script for them. */
    solveShards?: ShardSolver;
}
/** The options that only some kinds take, and those kinds. */
declare const KINDS_TAKING: {
    knownAbsent: string[];
    valueBits: string[];
};
/** The classes that fit themselves to their keys, by kind. */
export declare const STATIC_KINDS: ReadonlyMap<string, object>;
export declare function refuse(recipe: Recipe, ...names: (keyof typeof KINDS_TAKING)[]): void;
/** Lends `use` a builder of `kind` that has all of the input, and then frees it. */
export declare function withBuilder<Result>(kind: string, recipe: Recipe, use: (builder: BaseBuilder<Filter>) => Result | Promise<Result>): Promise<Result>;
export {};
