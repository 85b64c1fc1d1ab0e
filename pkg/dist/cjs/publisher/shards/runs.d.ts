import { type Split } from '../../shards/splitter.js';
import type { KeySource } from '../recipe.js';
/** What decides a key's shard and its hash. All parts of one build must agree on it. */
export interface Layout {
    shards: number;
    seed: bigint;
}
export declare function checkShardCount(shards: number): number;
/** Splits keys among the shards, a bounded number at a time. There is always at least one run. */
export declare function runsOf(source: KeySource, { shards, seed }: Layout): AsyncGenerator<Split>;
