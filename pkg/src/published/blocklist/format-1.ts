// Confirming a hit in a folder of format 1, whose buckets hold only the SHA-256 of each entry's name.

import { bucketReader, type Confirm, isAt } from '../confirmation.js';
import { digest, SHA256_BYTES, sha256, toHex, utf8 } from '../digest.js';
import type { Folder } from '../folder.js';
import type { BucketsRef } from '../manifest.js';

/** It had no lists, and so no list's number in a name. */
export function digestOfFormat1(name: string): Promise<Uint8Array> {
  return digest(name.replace(/^@\w\w@/, '@'));
}

export function confirmerOfFormat1(folder: Folder, buckets: BucketsRef): Confirm {
  const read = bucketReader(folder, buckets, sealedContent);
  return async (hash) => {
    const bucket = await read(hash);
    for (let at = 0; at < bucket.length; at += SHA256_BYTES)
      if (isAt(hash, bucket, at)) return [''];
    return [];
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
