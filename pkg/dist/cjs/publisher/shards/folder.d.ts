import { ShardManifest } from '../../shards/manifest.js';
import type { Store } from '../stores/store.js';
import type { BuiltShard } from './shard-builder.js';
/** Makes `shards` the set that `folder` holds, under a manifest that has no date. */
export declare function saveShards(folder: string, shards: AsyncIterable<BuiltShard>, { metadata, allowEmpty }: {
    metadata?: string | undefined;
    allowEmpty: boolean;
}): Promise<ShardManifest>;
/** The manifest that `saveShards` left in `store`, if any. */
export declare function readBuilt(store: Store): Promise<ShardManifest | undefined>;
/** The shards of the set that `saveShards` left in `folder`. Each is checked as it is read. */
export declare function openBuilt(folder: string): Promise<{
    shards: AsyncIterable<BuiltShard>;
    metadata: string | undefined;
}>;
/** Gives each of `shards`, which have one layout and come in any order, to `write`, and lists them. */
export declare function recordShards(shards: AsyncIterable<BuiltShard>, metadata: string | undefined, write: (shard: BuiltShard, manifest: ShardManifest) => Promise<void>): Promise<ShardManifest>;
