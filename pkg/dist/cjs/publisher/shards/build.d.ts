import { type Reporter } from '../messages.js';
import { type Recipe } from '../recipe.js';
import type { BuiltShard } from './shard-builder.js';
export declare function buildShards(recipe: Recipe, shards: number, { progress }: Pick<Reporter, 'progress'>): AsyncGenerator<BuiltShard>;
