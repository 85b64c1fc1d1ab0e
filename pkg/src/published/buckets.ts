// Many small files that one hash vouches for. Each ends with its proof: the hashes beside its path
// to the root of a binary tree. So a client checks any one of them without the others.
//
//            root
//        a          b          bucket 2 ends with h3 and a
//     h0   h1    h2   h3
//     0    1     2    3

import { SHA256_BYTES, sha256, toHex } from './digest.js';
import { LruCache } from './lru-cache.js';
import type { BucketsRef } from './manifest.js';
import { SharedTasks } from './tasks.js';

/** About 4 MB of a blocklist's. */
const MAX_CACHED_BUCKETS = 256;
/** Further downloads queue, so that an overloaded host is not sent the rest. */
const MAX_DOWNLOADS = 8;

/** The content of the file of bucket `number`, if its proof leads to the root. A publisher has a faster `hashOf`. */
export async function provenContent(
  { hash: root, depth }: BucketsRef,
  number: number,
  file: Uint8Array,
  hashOf: (content: string | Uint8Array) => string | Promise<string> = sha256,
): Promise<Uint8Array | undefined> {
  const content = file.subarray(0, file.length - depth * SHA256_BYTES);
  let hash = await hashOf(content);
  for (let level = 0; level < depth; level++) {
    const beside = toHex(
      file.subarray(content.length + level * SHA256_BYTES).subarray(0, SHA256_BYTES),
    );
    hash = await hashOf((number >> level) & 1 ? beside + hash : hash + beside);
  }
  return hash === root ? content : undefined;
}

/** Keeps the most recently used buckets in memory. */
export function bucketCache(
  timeout: number,
  load: (number: number) => Promise<Uint8Array>,
): LruCache<Uint8Array> {
  return new LruCache({
    limit: MAX_CACHED_BUCKETS,
    tasks: new SharedTasks(MAX_DOWNLOADS, timeout),
    load,
  });
}
