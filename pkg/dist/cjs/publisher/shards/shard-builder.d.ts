import type { Layout } from './layout.js';
/** One finished shard. */
export interface BuiltShard {
    layout: Layout;
    index: number;
    bytes: Uint8Array;
}
/** Builds one shard from the hashes that a `ShardSplitter` made. */
export declare class ShardBuilder {
    readonly layout: Layout;
    readonly index: number;
    private readonly builder;
    constructor(layout: Layout, index: number, falsePositiveRate: number | undefined);
    add(hashes: Uint8Array, { areAbsent }?: {
        areAbsent?: boolean | undefined;
    }): void;
    /** Builds the shard, and frees the builder. */
    finish(): BuiltShard;
}
