import { ShardManifest } from '../../shards/manifest.js';
import type { BuiltShard } from './shard-builder.js';
/** Makes `shards` the set that `folder` holds, under a manifest that has no date. */
export declare function saveShards(folder: string, shards: AsyncIterable<BuiltShard>, { metadata, allowEmpty }: {
    metadata?: string | undefined;
    allowEmpty: boolean;
}): Promise<ShardManifest>;
/** The manifest that `saveShards` left in `folder`, if any. */
export declare function readBuilt(folder: string): Promise<ShardManifest | undefined>;
/** Writes `shards`, which have one layout and come in any order, and lists them. */
export declare function writeShards(folder: string, shards: AsyncIterable<BuiltShard>, metadata?: string): Promise<ShardManifest>;
export declare function removeUnlisted(folder: string, files: string[]): Promise<void>;
