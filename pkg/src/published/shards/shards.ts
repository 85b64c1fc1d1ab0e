// Finding and checking the shards of a published set.

import type { FilterInfo } from '../../core/filter.js';
import { Handle } from '../../core/handle.js';
import { MAX_SHARDS } from '../../core/limits.js';
import * as wasm from '../../generated/shards.js';
import { bucketCache, provenContent } from '../buckets.js';
import { sha256 } from '../digest.js';
import { type Check, type Folder, readChecked } from '../folder.js';
import {
  type BucketsRef,
  bucketFile,
  isWithin,
  MANIFEST_FILE,
  type Manifest,
  refusal,
  type ShardSummary,
} from '../manifest.js';
import type { Wanted } from '../reader.js';
import { type Listing, listingIn, placeOf } from './listing.js';

export type Shard = Handle<wasm.Shard>;

/** The shards of one version. */
export interface Shards {
  info: FilterInfo & { shards: number };
  load(index: number): Promise<Shard>;
}

export function publishedShards({ buckets, summary }: Manifest, folder: Folder): Shards {
  if (!buckets || !summary || !isValid(summary)) throw refusal(MANIFEST_FILE, folder.keys);
  const { shards, count, byteLength, falsePositiveRate, metadata } = summary;
  const seed = Number(summary.seed) < 2 ** 53 ? Number(summary.seed) : BigInt(summary.seed);
  const listingOf = listings(buckets, folder);
  return {
    info: { kind: 'sharded', count, byteLength, seed, metadata, falsePositiveRate, shards },
    async load(index) {
      const { file, hash, length } = await listingOf(index);
      const check = async (bytes: Uint8Array) =>
        (await sha256(bytes)) === hash ? bytes : undefined;
      const bytes = await readKept(folder, `shard ${index}`, { file, limit: length }, check);
      return new Handle(wasm.engine, () => wasm.Shard.fromBytes(bytes));
    },
  };
}

/** Gives what `buckets` say of the shard at an index. */
function listings(buckets: BucketsRef, folder: Folder): (index: number) => Promise<Listing> {
  const cache = bucketCache(folder.source.timeout, (number) => {
    const wanted = { file: bucketFile(buckets, number), limit: buckets.length };
    const check = (file: Uint8Array) => provenContent(buckets, number, file);
    return readKept(folder, `bucket ${number}`, wanted, check);
  });
  return async (index) => {
    const [number] = placeOf(index, buckets.depth);
    const listing = listingIn(await cache.get(number), index, buckets.depth);
    if (listing) return listing;
    throw refusal(bucketFile(buckets, number), folder.keys);
  };
}

/**
 * Reads a file by way of `cacheDir`. Each version's takes the `slot` of the last, so the cache never
 * outgrows one set.
 */
export async function readKept<Value>(
  folder: Folder,
  slot: string,
  wanted: Wanted,
  check: Check<Value>,
): Promise<Value> {
  const { disk, source } = folder;
  const key = `${source.address} ${slot}`;
  const kept = await disk?.get<Uint8Array>(key).catch(() => undefined);
  const value = kept && (await check(kept).catch(() => undefined));
  if (value) return value;
  return readChecked(folder, wanted, async (bytes) => {
    const value = await check(bytes);
    // A full disk must not cost an answer.
    if (value) await disk?.put(key, bytes).catch(() => {});
    return value;
  });
}

function isValid({ shards, seed, count, byteLength, ...rest }: ShardSummary): boolean {
  const { falsePositiveRate: rate, metadata = '' } = rest;
  return (
    isWithin(shards, MAX_SHARDS) &&
    shards > 0 &&
    [seed, metadata].every((text) => typeof text === 'string') &&
    /^\d{1,20}$/.test(seed) &&
    BigInt(seed) < 2n ** 64n &&
    [count, byteLength].every((number) => isWithin(number, Number.MAX_SAFE_INTEGER)) &&
    typeof rate === 'number' &&
    rate >= 0 &&
    rate <= 1
  );
}
