// Folders of format 1, which only blocklists had. Their buckets hold only the SHA-256 of each entry's name.

import { MAX_FILE_BYTES } from '../../core/limits.js';
import { bucketReader, type Confirm, isAt } from '../confirmation.js';
import { digest, SHA256_BYTES, sha256, toHex, utf8 } from '../digest.js';
import type { Folder } from '../folder.js';
import {
  type BucketsRef,
  DEFAULT_LIFETIME,
  type FileRef,
  type Manifest,
  readManifest,
  type SignedPart,
} from '../manifest.js';

interface Fields {
  version: number;
  base: string;
  patch: string | null;
  buckets: string;
  prefixBits: number;
}

/** Like `readManifest`, for this format too. */
export function readAnyManifest(bytes: Uint8Array, keys: CryptoKey[]): Promise<Manifest> {
  return readManifest(bytes, keys, signedPart);
}

/** It had no lengths and no expiry, and its notes were among its fields. */
function signedPart(fields: Fields): SignedPart {
  const { version, base, patch, buckets, prefixBits } = fields;
  const refTo = (hash: string): FileRef => ({ hash, length: MAX_FILE_BYTES });
  const manifest = {
    maybeset: 1,
    kind: 'url-blocklist',
    version,
    expires: version + DEFAULT_LIFETIME,
    base: refTo(base),
    patch: patch === null ? undefined : refTo(patch),
    buckets: { ...refTo(buckets), depth: prefixBits },
    notes: fields,
  };
  return [`${version} ${base} ${patch} ${buckets} ${prefixBits}`, manifest];
}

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
