// Building shards on one machine: split the keys onto the disk, then solve each shard.

import { StaticFilter } from '../../ribbon/static-filter.js';
import { grouped, type Reporter } from '../messages.js';
import { type Recipe, refuse } from '../recipe.js';
import { checkShardCount } from './layout.js';
import { runsOf } from './runs.js';
import type { BuiltShard } from './shard-builder.js';
import { type ShardTask, solveEach } from './solve.js';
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
        const spilled = { members: members.locate(index), absent: absent.locate(index) };
        yield { layout, index, falsePositiveRate, ...spilled };
      }
    }
    const counts = Array.from({ length: shards }, (_, i) => members.count(i) + absent.count(i));
    const report = (built: number) =>
      progress(`${grouped(built)} of ${grouped(shards)} shards built`);
    report(0);
    for await (const shard of recipe.solveShards?.(tasks(), counts) ?? solveEach(tasks())) {
      report(shard.index + 1);
      yield shard;
    }
  } finally {
    await Promise.all([members.close(), absent.close()]);
  }
}
