// The folder of `build --shards`. A shard is named after its content, so a new set can be written beside
// the one that is in use.

import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type MaybesetError, naming } from '../../core/errors.js';
import { MAX_FILE_BYTES } from '../../core/limits.js';
import { readManifest } from '../../published/manifest.js';
import { replaceFile, syncFolder } from '../../published/replace.js';
import {
  CHECKSUM_BYTES,
  SHARD_FILE,
  SHARD_MANIFEST_FILE,
  ShardManifest,
} from '../../shards/manifest.js';
import { ensureFile } from '../files.js';
import { conflict, noKeys, overtaken } from '../messages.js';
import { checkIsFolder, DiskStore } from '../stores/disk.js';
import { fenced } from '../stores/fence.js';
import type { Store } from '../stores/store.js';
import type { BuiltShard } from './shard-builder.js';

/** Makes `shards` the set that `folder` holds, under a manifest that has no date. */
export async function saveShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  { metadata, allowEmpty }: { metadata?: string | undefined; allowEmpty: boolean },
): Promise<ShardManifest> {
  checkIsFolder(folder);
  const store = new DiskStore(folder);
  await readReplaceable(store);
  const isNew = await mkdir(folder, { recursive: true });
  const write = ({ index, bytes }: BuiltShard, manifest: ShardManifest) =>
    ensureFile(folder, manifest.fileOf(index), bytes);
  // Removing the folder succeeds only if nothing was written.
  const manifest = await recordShards(shards, metadata, write).finally(
    () => isNew && rmdir(folder).catch(() => {}),
  );
  if (manifest.info().count === 0 && !allowEmpty) throw noKeys();
  await syncFolder(folder);

  const [path, files] = [join(folder, SHARD_MANIFEST_FILE), manifest.files()];
  let isInPlace = false;
  await fenced(path, async (privateFolder) => {
    // A second try would remove the files of a build that has finished since.
    if (isInPlace) return;
    const previous = await readReplaceable(store);
    if (!files.every((file) => existsSync(join(folder, file)))) throw overtaken(folder);
    await replaceFile(path, manifest.toBytes(), { draftFolder: privateFolder });
    isInPlace = true;
    // Whoever opened the previous set may still ask for its shards.
    await moveUnlisted(folder, [...files, ...(previous?.files() ?? [])], privateFolder);
  });
  return manifest;
}

/** The set that a build would replace. It throws for a published folder, whose clients would ignore a build. */
async function readReplaceable(store: Store): Promise<ShardManifest | undefined> {
  const stored = await store.getManifest();
  // Any other `manifest.json` is no obstacle, nor is a blocklist's of format 1, which this does not read.
  const published = stored && (await readManifest(stored.bytes, []).catch(() => undefined));
  if (!published) return readBuilt(store);
  throw conflict(
    store.place,
    'it is a published folder; use maybeset publish, or shards publish --expires',
  );
}

/** The manifest that `saveShards` left in `store`, if any. */
export async function readBuilt(store: Store): Promise<ShardManifest | undefined> {
  const bytes = await store.get(SHARD_MANIFEST_FILE, MAX_FILE_BYTES);
  try {
    return bytes?.length ? ShardManifest.fromBytes(bytes) : undefined;
  } catch (error) {
    if ((error as MaybesetError).code === 'UNSUPPORTED_VERSION') throw error;
    const problem =
      'it is damaged, or is not a list of shards; remove it, or choose another folder';
    throw conflict(`${store.place}/${SHARD_MANIFEST_FILE}`, problem);
  }
}

/** The shards of the set that `saveShards` left in `folder`. Each is checked as it is read. */
export async function openBuilt(
  folder: string,
): Promise<{ shards: AsyncIterable<BuiltShard>; metadata: string | undefined }> {
  const store = new DiskStore(folder);
  const manifest = await readBuilt(store);
  if (!manifest) throw conflict(folder, 'it is not a folder that maybeset build --shards wrote');
  const { shards, seed, metadata } = manifest.info();
  async function* read(listed: ShardManifest): AsyncGenerator<BuiltShard> {
    for (const index of listed.indexes()) {
      const name = listed.fileOf(index);
      const bytes = await store.get(name, MAX_FILE_BYTES);
      if (!bytes) throw conflict(folder, `${name} is missing; copy the folder again`);
      naming(join(folder, name), () => listed.loadShard(index, bytes).free());
      yield { layout: { shards, seed: BigInt(seed) }, index, bytes };
    }
  }
  return { shards: read(manifest), metadata };
}

/** Gives each of `shards`, which have one layout and come in any order, to `write`, and lists them. */
export async function recordShards(
  shards: AsyncIterable<BuiltShard>,
  metadata: string | undefined,
  write: (shard: BuiltShard, manifest: ShardManifest) => Promise<void>,
): Promise<ShardManifest> {
  let manifest: ShardManifest | undefined;
  const written = new Set<number>();
  for await (const shard of shards) {
    const { layout, index, bytes } = shard;
    if (written.has(index)) throw new Error(`shard ${index} came twice; solve each shard once`);
    manifest ??= ShardManifest.create(layout.shards, layout.seed, metadata ?? '');
    manifest.record(index, bytes);
    await write(shard, manifest);
    written.add(index);
  }
  const missing = manifest?.indexes().find((index) => !written.has(index));
  if (!manifest || missing !== undefined) {
    throw new Error(`shard ${missing ?? 0} never came; check that the earlier steps finished`);
  }
  return manifest;
}

/** A later build may name a shard again. Moving it into `privateFolder` then fails, where removing it would not. */
async function moveUnlisted(folder: string, files: string[], privateFolder: string): Promise<void> {
  const listed = new Set(files);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || listed.has(entry.name)) continue;
    const path = join(folder, entry.name);
    const named = SHARD_FILE.exec(entry.name)?.[1];
    // A file that is named after its own checksum is surely ours.
    const isShard = named && (await checksumOf(path)) === BigInt(`0x${named}`);
    if (isShard) await rename(path, join(privateFolder, entry.name));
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
