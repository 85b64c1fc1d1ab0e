/** What decides a key's shard and its hash. All parts of one build must agree on it. */
export interface Layout {
    shards: number;
    seed: bigint;
}
export declare function checkShardCount(shards: number): number;
