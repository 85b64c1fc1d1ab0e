// Confirming a hit. A folder's buckets hold the SHA-256 of each entry, and the lists that have it.

import { decode } from '../core/text.js';
import { bucketCache, provenContent } from './buckets.js';
import { SHA256_BYTES } from './digest.js';
import { type Folder, readChecked } from './folder.js';
import { type BucketsRef, bucketFile, type Contents, MAX_DEPTH } from './manifest.js';

const LINE_FEED = 10;

/** The lists that have the entry with this SHA-256, with `''` for those that have no name. */
export type Confirm = (hash: Uint8Array) => Promise<string[]>;

/** An entry is on a list if it has that row in either the base's buckets or their changes, and not in both. */
export function confirmer(folder: Folder, { buckets, changes }: Contents): Confirm {
  const readers = [buckets, changes].flatMap((ref) =>
    ref ? [bucketReader(folder, ref, provenContent)] : [],
  );
  return async (hash) => {
    const found = await Promise.all(readers.map(async (read) => listsIn(await read(hash), hash)));
    return found.flat().filter((list, _, all) => all.indexOf(list) === all.lastIndexOf(list));
  };
}

/** Gives the content of the bucket that a hash belongs in, which `contentOf` takes from its file and checks. */
export function bucketReader(
  folder: Folder,
  buckets: BucketsRef,
  contentOf: (
    buckets: BucketsRef,
    number: number,
    file: Uint8Array,
  ) => Promise<Uint8Array | undefined>,
): (hash: Uint8Array) => Promise<Uint8Array> {
  const cache = bucketCache(folder.source.timeout, (number) =>
    readChecked(
      folder,
      // No record of a hit may be left on the disk.
      { file: bucketFile(buckets, number), limit: buckets.length, uncached: true },
      (file) => contentOf(buckets, number, file),
    ),
  );
  return (hash) => cache.get(prefixOf(hash) >> (MAX_DEPTH - buckets.depth));
}

/** The first `MAX_DEPTH` bits of a hash. The first `depth` of them number its bucket. */
export function prefixOf([high = 0, low = 0]: Uint8Array): number {
  return (high << 8) | low;
}

export function isAt(hash: Uint8Array, bucket: Uint8Array, offset: number): boolean {
  return hash.every((byte, i) => byte === bucket[offset + i]);
}

function listsIn(bucket: Uint8Array, hash: Uint8Array): string[] {
  const end = bucket.indexOf(LINE_FEED);
  const [names, lists] = [decode(bucket.subarray(0, end)).split('\t'), [] as string[]];
  for (let at = end + 1; at < bucket.length; at += SHA256_BYTES + 1) {
    if (isAt(hash, bucket, at)) lists.push(names[bucket[at + SHA256_BYTES] ?? 0] ?? '');
  }
  return lists;
}
