import type { FilterInfo } from '../../core/filter.js';
import { Handle } from '../../core/handle.js';
import * as wasm from '../../generated/shards.js';
import { type Check, type Folder } from '../folder.js';
import { type Manifest } from '../manifest.js';
import type { Wanted } from '../reader.js';
export type Shard = Handle<wasm.Shard>;
/** The shards of one version. */
export interface Shards {
    info: FilterInfo & {
        shards: number;
    };
    load(index: number): Promise<Shard>;
}
export declare function publishedShards({ buckets, summary }: Manifest, folder: Folder): Shards;
/**
 * Reads a file by way of `cacheDir`. Each version's takes the `slot` of the last, so the cache never
 * outgrows one set.
 */
export declare function readKept<Value>(folder: Folder, slot: string, wanted: Wanted, check: Check<Value>): Promise<Value>;
