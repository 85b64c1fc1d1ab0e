// `maybeset build --shards`: split the keys onto the disk, then build one shard at a time.

import { StaticFilter } from '../../ribbon/static-filter.js';
import type { Recipe } from '../makers.js';
import { grouped, progress } from '../output.js';
import { publishShards } from './folder.js';
import { type Layout, runsOf, shardCountOf } from './runs.js';
import { type BuiltShard, ShardBuilder } from './shard-builder.js';
import { Spill } from './spill.js';

export const SHARDS_OPTION = {
  value: 'N',
  help: 'split the keys among N static filters, in the folder OUT',
} as const;

/** `flags` holds the command line's words, as they were typed. */
export async function buildShards(
  recipe: Recipe,
  flags: { shards: string; kind: string; output: string; allowsEmpty: boolean },
): Promise<void> {
  const shards = shardCountOf(flags.shards);
  if (flags.kind !== 'static' || (recipe.capacity ?? recipe.valueBits) !== undefined) {
    throw new Error('shards are static filters; drop --kind, --capacity and --value-bits');
  }
  // Refuses bad options before a long read, and settles a random seed for all the shards.
  const { seed, metadata } = StaticFilter.build([], recipe.options).info();
  await publishShards(flags.output, buildEach(recipe, { shards, seed: BigInt(seed) }), {
    metadata,
    allowsEmpty: flags.allowsEmpty,
  });
}

async function* buildEach(recipe: Recipe, layout: Layout): AsyncGenerator<BuiltShard> {
  const [members, absent] = [await Spill.create(), await Spill.create()];
  try {
    if (recipe.knownAbsent) await absent.write(runsOf(recipe.knownAbsent, layout));
    await members.write(runsOf(recipe.keys, layout));
    for (let index = 0; index < layout.shards; index++) {
      progress(`building shard ${grouped(index + 1)} of ${grouped(layout.shards)}`);
      const builder = new ShardBuilder(layout, index, recipe.options.falsePositiveRate);
      for (const hashes of members.read(index)) builder.add(hashes);
      for (const hashes of absent.read(index)) builder.add(hashes, { areAbsent: true });
      yield builder.finish();
    }
  } finally {
    await Promise.all([members.close(), absent.close()]);
  }
}
