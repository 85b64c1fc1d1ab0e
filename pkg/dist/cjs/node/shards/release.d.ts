import { type Reporter } from '../messages.js';
import type { Previous } from '../previous.js';
import { type FolderOptions, type Publication, type Release } from '../publication.js';
import type { BuiltShard } from './shard-builder.js';
/** Publishes shards that were solved elsewhere. */
export declare function publishShards(shards: AsyncIterable<BuiltShard>, plan: FolderOptions & {
    metadata: string | undefined;
    allowEmpty: boolean;
}, reporter: Reporter): Promise<Publication>;
/** Writes `shards` as they come, since they need not fit in memory together. */
export declare function releaseShards(folder: string, shards: AsyncIterable<BuiltShard>, options: {
    metadata?: string | undefined;
}, previous: Previous | undefined): Promise<Release>;
