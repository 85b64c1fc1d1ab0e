// Sharded filters, for the commands that read a FILTER.

import { basename, join } from 'node:path';
import type { AnyStructure } from '../../load.js';
import { MANIFEST_FILE } from '../../shards/manifest.js';
import { ShardedFilter } from '../../shards/sharded-filter.js';
import { URL_START } from '../../shards/source.js';
import { inFile } from '../errors.js';
import { readStructure, statOf } from '../files.js';

/** A stream of keys meets every shard again and again, so the cache gets half of wasm's memory. */
const CACHE_BYTES = 2 ** 31;

/** Opens a folder, a URL or a manifest as a sharded filter, and loads any other file. */
export async function openStructure(path: string): Promise<AnyStructure | ShardedFilter> {
  return (await openSharded(path, CACHE_BYTES)) ?? readStructure(path);
}

/** Like `openStructure`, but checks every shard too, unless `path` names only the manifest. */
export async function openChecked(path: string): Promise<AnyStructure | ShardedFilter> {
  const filter = await openSharded(path, 0);
  if (!filter) return readStructure(path);
  if (!namesManifest(path)) await filter.verify();
  return filter;
}

async function openSharded(path: string, cacheBytes: number): Promise<ShardedFilter | undefined> {
  if (URL_START.test(path)) return ShardedFilter.open(path, { cacheBytes });
  const isFolder = isDirectory(path);
  if (isFolder && !statOf(join(path, MANIFEST_FILE))) {
    throw inFile(path, `it is a directory, with no ${MANIFEST_FILE}; name a filter`);
  }
  if (!isFolder && !namesManifest(path)) return undefined;
  return ShardedFilter.open(path, { cacheBytes }).catch((error) => {
    // Any filter may have been given the manifest's name.
    if (!isFolder && error.code === 'WRONG_KIND') return undefined;
    throw inFile(path, error);
  });
}

function namesManifest(path: string): boolean {
  return basename(URL_START.test(path) ? new URL(path).pathname : path) === MANIFEST_FILE;
}

function isDirectory(path: string): boolean {
  try {
    return statOf(path)?.isDirectory() ?? false;
  } catch (error) {
    throw inFile(path, error);
  }
}
