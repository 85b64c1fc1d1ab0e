// Confirming a hit. A blocklist's buckets hold the SHA-256 of each entry's name, and its lists.

import { decode } from '../../core/text.js';
import { bucketCache, provenContent } from '../buckets.js';
import { digest, SHA256_BYTES, sha256, toHex, utf8 } from '../digest.js';
import type { Folder } from '../folder.js';
import { type BucketsRef, bucketFile, MAX_DEPTH } from '../manifest.js';

const LINE_FEED = 10;

/** The lists that have the entry `name`, with `''` for those that have no name. */
export type Confirm = (name: string) => Promise<string[]>;

/** The number of the bucket that `hash` belongs in. */
export function bucketOf([high = 0, low = 0]: Uint8Array, depth: number): number {
  return ((high << 8) | low) >> (MAX_DEPTH - depth);
}

export function confirmer(folder: Folder, buckets: BucketsRef, format: number): Confirm {
  const isFirst = format === 1;
  const cache = bucketCache((number) =>
    folder.read(
      // No record of a hit may be left on the disk.
      { file: bucketFile(buckets, number), limit: buckets.length, cache: 'no-store' },
      (file) => (isFirst ? sealedContent : provenContent)(buckets, number, file),
    ),
  );
  return async (name) => {
    // Format 1 had no lists, and so no list's number in a name.
    const hash = await digest(isFirst ? name.replace(/^@\w\w@/, '@') : name);
    const bucket = await cache.get(bucketOf(hash, buckets.depth));
    const start = isFirst ? 0 : bucket.indexOf(LINE_FEED) + 1;
    const names = decode(bucket.subarray(0, start)).trimEnd().split('\t');
    const lists: string[] = [];
    for (let at = start; at < bucket.length; at += SHA256_BYTES + Number(!isFirst)) {
      if (hash.some((byte, i) => byte !== bucket[at + i])) continue;
      lists.push(names[bucket[at + SHA256_BYTES] ?? 0] ?? '');
    }
    return lists;
  };
}

/** A bucket of format 1 ends with a seal, which shows damage but not forgery. */
async function sealedContent(
  { hash, depth }: BucketsRef,
  number: number,
  file: Uint8Array,
): Promise<Uint8Array | undefined> {
  const content = file.subarray(0, -SHA256_BYTES);
  const seal = await sha256(new Uint8Array([...utf8(`${hash} ${depth} ${number} `), ...content]));
  return seal === toHex(file.subarray(-SHA256_BYTES)) ? content : undefined;
}
