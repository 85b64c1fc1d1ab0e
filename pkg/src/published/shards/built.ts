// The folders of `maybeset build --shards`. Their manifest lists every shard, and has no date and no
// signature, so that the same keys always give the same bytes.

import { MaybesetError, naming } from '../../core/errors.js';
import { MAX_FILE_BYTES } from '../../core/limits.js';
import { decode } from '../../core/text.js';
import { CHECKSUM_BYTES, SHARD_MANIFEST_FILE, ShardManifest } from '../../shards/manifest.js';
import { toHex } from '../digest.js';
import type { Folder } from '../folder.js';
import { MAX_TIME, type Manifest, readManifest, refusal } from '../manifest.js';
import type { Source } from '../source.js';
import { fetchManifest } from '../subscription.js';
import { isUnavailable } from '../web.js';
import { readKept, type Shards } from './shards.js';

/** Enough for 100,000 shards, and the longest metadata. */
const MAX_MANIFEST_BYTES = 2 ** 22;

/** Format 1 is left out, as it was for blocklists alone, and a built set may lie beside one. */
const isPublished = (manifest: Uint8Array): boolean =>
  /^\W*"maybeset":\s*[2-9]/.test(decode(manifest.subarray(0, 64)));

/** The manifest of a published folder, or else that of a built one. */
export async function fetchEitherManifest(source: Source): Promise<Uint8Array> {
  const published = fetchManifest(source);
  // For a missing file, hosts give 404, 403, a page, or an answer that a browser may not read.
  if (await published.then(isPublished, isUnavailable)) return published;
  const built = await source
    .read({ file: SHARD_MANIFEST_FILE, limit: MAX_MANIFEST_BYTES, cache: 'no-store' })
    .catch((error) => (isUnavailable(error) ? Promise.reject(error) : undefined));
  // A publisher that takes a folder over empties this file.
  return built?.length ? built : published;
}

export async function readEitherManifest(bytes: Uint8Array, keys: CryptoKey[]): Promise<Manifest> {
  if (decode(bytes.subarray(0, 4)) !== 'MSET') return readManifest(bytes, keys);
  if (keys.length > 0) throw refusal(SHARD_MANIFEST_FILE, keys);
  const checksum = toHex(bytes.subarray(-CHECKSUM_BYTES));
  return { maybeset: 1, kind: 'sharded', version: 0, expires: MAX_TIME, checksum };
}

export function builtShards(bytes: Uint8Array, folder: Folder): Shards {
  const manifest = naming(SHARD_MANIFEST_FILE, () => ShardManifest.fromBytes(bytes));
  return {
    info: manifest.info(),
    load(index) {
      const file = manifest.fileOf(index);
      const check = async (bytes: Uint8Array) =>
        naming(file, () => manifest.loadShard(index, bytes));
      return readKept(folder, `shard ${index}`, { file, limit: MAX_FILE_BYTES }, check).catch(
        suggestRefreshing,
      );
    },
  };
}

function suggestRefreshing(error: unknown): never {
  if (!(error instanceof MaybesetError) || error.code !== 'FETCH_FAILED') throw error;
  const message = `${error.message}; if the folder has been rebuilt, refresh() or open it again`;
  throw new MaybesetError(error.code, message, { cause: error.cause, status: error.status });
}
