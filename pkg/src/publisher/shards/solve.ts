import type { Layout } from './layout.js';
import { type BuiltShard, ShardBuilder } from './shard-builder.js';
import { readSpilled, type Spilled } from './spill.js';

/** All that it takes to build one shard. It is plain data, so that another thread can be given it. */
export interface ShardTask {
  layout: Layout;
  index: number;
  falsePositiveRate: number | undefined;
  members: Spilled;
  absent: Spilled;
}

export function solveShard(task: ShardTask): BuiltShard {
  const builder = new ShardBuilder(task.layout, task.index, task.falsePositiveRate);
  for (const hashes of readSpilled(task.members)) builder.add(hashes);
  for (const hashes of readSpilled(task.absent)) builder.add(hashes, { areAbsent: true });
  return builder.finish();
}

/** Solves `tasks` in turn, on this thread. */
export function* solveEach(tasks: Iterable<ShardTask>): Generator<BuiltShard> {
  for (const task of tasks) yield solveShard(task);
}
