// A version of a published set of shards.

import { pathToFileURL } from 'node:url';
import { SHA256_BYTES } from '../../published/digest.js';
import { Folder } from '../../published/folder.js';
import { LISTING_BYTES, placeOf } from '../../published/shards/listing.js';
import { listings } from '../../published/shards/shards.js';
import { sourceAt } from '../../published/source.js';
import { CHECKSUM_BYTES, SHARD_MANIFEST_FILE } from '../../shards/manifest.js';
import { hashOf, provenBuckets } from '../buckets.js';
import { ensureFiles } from '../files.js';
import { noKeys, type Reporter } from '../messages.js';
import type { Previous } from '../previous.js';
import {
  checkSameClient,
  type FolderOptions,
  type Publication,
  publishTo,
  type Release,
} from '../publication.js';
import { readBuilt, removeUnlisted, writeShards } from './folder.js';
import type { BuiltShard } from './shard-builder.js';

/** A bucket lists at most this many shards, in 11 KB. */
const SHARDS_PER_BUCKET = 256;

/** Publishes shards that were solved elsewhere. */
export function publishShards(
  shards: AsyncIterable<BuiltShard>,
  plan: FolderOptions & { metadata: string | undefined; allowEmpty: boolean },
  reporter: Reporter,
): Promise<Publication> {
  return publishTo(plan, reporter, async (previous) => {
    checkSameClient(plan.out, previous, 'sharded');
    const release = await releaseShards(plan.out, shards, plan, previous);
    if (release.count === 0 && !plan.allowEmpty) throw noKeys();
    return release;
  });
}

/** Writes `shards` as they come, since they need not fit in memory together. */
export async function releaseShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  options: { metadata?: string | undefined },
  previous: Previous | undefined,
): Promise<Release> {
  const built = await readBuilt(folder);
  const earlier = [...(built?.files() ?? []), ...(await filesOf(previous, folder))];
  const listed: Buffer[] = [];
  async function* listing(): AsyncGenerator<BuiltShard> {
    for await (const shard of shards) {
      listed[shard.index] = listingOf(shard.bytes);
      yield shard;
    }
  }
  const manifest = await writeShards(folder, listing(), options.metadata);

  const { buckets, files } = provenBuckets(dealt(listed));
  const { count, seed, falsePositiveRate, metadata } = manifest.info();
  const byteLength = manifest.handle.binding.shardBytes();
  const summary = {
    shards: listed.length,
    seed: `${seed}`,
    count,
    byteLength,
    falsePositiveRate,
    metadata,
  };
  return {
    contents: { kind: 'sharded', buckets, summary },
    files,
    notes: {},
    count,
    update: 'shards',
    byteLength,
    async tidy() {
      // It would keep clients on the old set. It is emptied, since many uploads remove nothing.
      if (built) await ensureFiles(folder, [[SHARD_MANIFEST_FILE, new Uint8Array()]]);
      await removeUnlisted(folder, [...manifest.files(), ...earlier]);
    },
  };
}

function listingOf(shard: Uint8Array): Buffer {
  const listing = Buffer.alloc(LISTING_BYTES);
  listing.write(hashOf(shard), 'hex');
  listing.set(shard.subarray(-CHECKSUM_BYTES), SHA256_BYTES);
  listing.writeUInt32LE(shard.length, SHA256_BYTES + CHECKSUM_BYTES);
  return listing;
}

function dealt(listed: Buffer[]): Buffer[] {
  const depth = Math.max(Math.ceil(Math.log2(listed.length / SHARDS_PER_BUCKET)), 0);
  const buckets = Array.from({ length: 2 ** depth }, (): Buffer[] => []);
  for (const [index, listing] of listed.entries()) buckets[placeOf(index, depth)[0]]?.push(listing);
  return buckets.map((bucket) => Buffer.concat(bucket));
}

/** The shards of the version before, which its readers may still ask for. */
async function filesOf(previous: Previous | undefined, folder: string): Promise<string[]> {
  const { buckets, summary } = previous?.manifest ?? {};
  if (!buckets || !summary) return [];
  const source = sourceAt(pathToFileURL(folder), { fetch, init: {}, timeout: 0 });
  const listingAt = listings(buckets, new Folder(source, []));
  const files: string[] = [];
  // Bucket by bucket, so that each is read once. No client can read what a damaged one lists.
  for (let bucket = 0; bucket < 2 ** buckets.depth; bucket++) {
    for (let index = bucket; index < summary.shards; index += 2 ** buckets.depth) {
      const listing = await listingAt(index).catch(() => undefined);
      if (!listing) break;
      files.push(listing.file);
    }
  }
  return files;
}
