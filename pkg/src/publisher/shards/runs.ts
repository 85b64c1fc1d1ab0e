import { KEY_HASH_BYTES } from '../../core/keys.js';
import { ShardSplitter, type Split } from '../../shards/splitter.js';
import type { KeySource } from '../recipe.js';
import type { Layout } from './layout.js';

/** Keys to hold at a time. Each takes about 80 bytes, which stay taken while shards are built. */
const LEAST_RUN_KEYS = 250_000;
const MOST_RUN_KEYS = 2_000_000;
/** For each shard, a run costs a bound to keep and a read or a line, so with many it is longer. */
const RUN_KEYS_PER_SHARD = 200;

/** Splits keys among the shards, a bounded number at a time. There is always at least one run. */
export async function* runsOf(source: KeySource, { shards, seed }: Layout): AsyncGenerator<Split> {
  const splitter = new ShardSplitter(shards, seed);
  const runKeys = Math.min(Math.max(RUN_KEYS_PER_SHARD * shards, LEAST_RUN_KEYS), MOST_RUN_KEYS);
  try {
    let count = 0;
    for await (const batch of source.hashes?.([seed, splitter.routingSeed]) ?? source.keys) {
      if (batch instanceof Uint8Array) splitter.addHashes(batch);
      else splitter.addMany(batch);
      count += batch instanceof Uint8Array ? batch.length / (2 * KEY_HASH_BYTES) : batch.length;
      if (count < runKeys) continue;
      yield splitter.split();
      count = 0;
    }
    yield splitter.split();
  } finally {
    splitter.free();
  }
}
