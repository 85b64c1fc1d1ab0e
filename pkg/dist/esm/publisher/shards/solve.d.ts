import type { Layout } from './layout.js';
import { type BuiltShard } from './shard-builder.js';
import { type Spilled } from './spill.js';
/** All that it takes to build one shard. It is plain data, so that another thread can be given it. */
export interface ShardTask {
    layout: Layout;
    index: number;
    falsePositiveRate: number | undefined;
    members: Spilled;
    absent: Spilled;
}
export declare function solveShard(task: ShardTask): BuiltShard;
/** Solves `tasks` in turn, on this thread. */
export declare function solveEach(tasks: Iterable<ShardTask>): Generator<BuiltShard>;
