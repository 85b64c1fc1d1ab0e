// The shards in a folder. They get new names, so they can be written beside the set that is in use.

import { open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { MaybesetError } from '../../core/errors.js';
import { replaceFile, syncFolder } from '../../published/replace.js';
import {
  CHECKSUM_BYTES,
  SHARD_FILE,
  SHARD_MANIFEST_FILE,
  ShardManifest,
} from '../../shards/manifest.js';
import { ensureFile, readIfPresent } from '../files.js';
import { withLock } from '../lock.js';
import { conflict, noKeys } from '../messages.js';
import { readPrevious } from '../previous.js';
import type { BuiltShard } from './shard-builder.js';

/** Makes `shards` the set that `folder` holds, under a manifest that has no date. */
export function saveShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  { metadata, allowEmpty }: { metadata?: string | undefined; allowEmpty: boolean },
): Promise<ShardManifest> {
  return withLock(folder, async (checkHeld) => {
    // Clients would go on reading the published set. Any other `manifest.json` is no obstacle.
    const published = await readPrevious(folder, []).catch(() => undefined);
    if (published && published.manifest.maybeset > 1) {
      throw conflict(
        folder,
        'it is a published folder; use maybeset publish, or shards publish --expires',
      );
    }
    const previous = await readBuilt(folder);
    const manifest = await writeShards(folder, shards, metadata);
    if (manifest.info().count === 0 && !allowEmpty) throw noKeys();
    checkHeld();
    await replaceFile(join(folder, SHARD_MANIFEST_FILE), manifest.toBytes());
    // Whoever opened the previous set may still ask for its shards.
    await removeUnlisted(folder, [...manifest.files(), ...(previous?.files() ?? [])]);
    return manifest;
  });
}

/** The manifest that `saveShards` left in `folder`, if any. */
export async function readBuilt(folder: string): Promise<ShardManifest | undefined> {
  const path = join(folder, SHARD_MANIFEST_FILE);
  const bytes = await readIfPresent(path);
  try {
    return bytes?.length ? ShardManifest.fromBytes(bytes) : undefined;
  } catch (error) {
    if ((error as MaybesetError).code === 'UNSUPPORTED_VERSION') throw error;
    throw conflict(
      path,
      'it is damaged, or is not a list of shards; remove it, or choose another folder',
    );
  }
}

/** Writes `shards`, which have one layout and come in any order, and lists them. */
export async function writeShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  metadata = '',
): Promise<ShardManifest> {
  let manifest: ShardManifest | undefined;
  const written = new Set<number>();
  for await (const { layout, index, bytes } of shards) {
    if (written.has(index)) throw new Error(`shard ${index} came twice; solve each shard once`);
    manifest ??= ShardManifest.create(layout.shards, layout.seed, metadata);
    manifest.record(index, bytes);
    await ensureFile(folder, manifest.fileOf(index), bytes);
    written.add(index);
  }
  const missing = manifest?.indexes().find((index) => !written.has(index));
  if (!manifest || missing !== undefined) {
    throw new Error(`shard ${missing ?? 0} never came; check that the earlier steps finished`);
  }
  await syncFolder(folder);
  return manifest;
}

export async function removeUnlisted(folder: string, files: string[]): Promise<void> {
  const listed = new Set(files);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || listed.has(entry.name)) continue;
    const path = join(folder, entry.name);
    const named = SHARD_FILE.exec(entry.name)?.[1];
    // A file that is named after its own checksum is surely ours.
    const isShard = named && (await checksumOf(path)) === BigInt(`0x${named}`);
    if (isShard) await rm(path, { force: true });
  }
}

/** The last bytes of a file, unless it has too few or cannot be read. */
async function checksumOf(path: string): Promise<bigint | undefined> {
  const file = await open(path).catch(() => undefined);
  if (!file) return undefined;
  try {
    const start = (await file.stat()).size - CHECKSUM_BYTES;
    if (start < 0) return undefined;
    const { buffer } = await file.read(Buffer.alloc(CHECKSUM_BYTES), 0, CHECKSUM_BYTES, start);
    return buffer.readBigUInt64LE();
  } finally {
    await file.close();
  }
}
