// Building shards on one machine: split the keys onto the disk, then solve each shard.

import { StaticFilter } from '../../ribbon/static-filter.js';
import { grouped, type Reporter } from '../messages.js';
import { type Recipe, refuse } from '../recipe.js';
import { checkShardCount } from './layout.js';
import { runsOf } from './runs.js';
import type { BuiltShard } from './shard-builder.js';
import { type ShardTask, solveShard } from './solve.js';
import { Spill } from './spill.js';

export async function* buildShards(
  recipe: Recipe,
  shards: number,
  { progress }: Pick<Reporter, 'progress'>,
): AsyncGenerator<BuiltShard> {
  refuse(recipe, 'valueBits');
  // Refuses bad options before a long read, and settles a random seed for all the shards.
  const { seed } = StaticFilter.build([], recipe.options).info();
  const layout = { shards: checkShardCount(shards), seed: BigInt(seed) };
  const [members, absent] = [await Spill.create(), await Spill.create()];
  try {
    if (recipe.knownAbsent) await absent.write(runsOf({ keys: recipe.knownAbsent }, layout));
    await members.write(runsOf(recipe, layout));
    const { falsePositiveRate } = recipe.options;
    function* tasks(): Generator<ShardTask> {
      for (let index = 0; index < shards; index++) {
        progress(`building shard ${grouped(index + 1)} of ${grouped(shards)}`);
        const spilled = { members: members.locate(index), absent: absent.locate(index) };
        yield { layout, index, falsePositiveRate, ...spilled };
      }
    }
    const counts = Array.from({ length: shards }, (_, i) => members.count(i) + absent.count(i));
    if (recipe.solveShards) yield* recipe.solveShards(tasks(), counts);
    else for (const task of tasks()) yield solveShard(task);
  } finally {
    await Promise.all([members.close(), absent.close()]);
  }
}
