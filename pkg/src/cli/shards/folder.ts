// Replacing the set in a folder. Shards get new names, and the manifest is replaced last and
// atomically, so at every moment the folder holds one whole set.

import { statSync } from 'node:fs';
import { open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST_FILE, SHARD_FILE, ShardManifest } from '../../shards/manifest.js';
import { URL_START } from '../../shards/source.js';
import { inFile } from '../errors.js';
import { DRAFT, writeOutput } from '../files.js';
import { withLock, writeFiles } from '../folder.js';
import { grouped, note } from '../output.js';
import { noKeys } from '../save.js';
import type { BuiltShard } from './shard-builder.js';

const CHECKSUM_BYTES = 8;

/** Makes `shards`, which have one layout and come in any order, the set that `folder` holds. */
export async function publishShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  { metadata = '', allowsEmpty }: { metadata: string | undefined; allowsEmpty: boolean },
): Promise<void> {
  checkIsFolder(folder);
  await withLock(folder, async () => {
    const previous = await readPrevious(folder);
    const manifest = await writeShards(folder, shards, metadata);
    if (manifest.info().count === 0 && !allowsEmpty) {
      throw noKeys();
    }
    await writeOutput(join(folder, MANIFEST_FILE), manifest.toBytes());
    // Whoever opened the previous set may still ask for its shards.
    await removeUnlisted(folder, previous ? [manifest, previous] : [manifest]);

    const { shards: total, count, byteLength } = manifest.info();
    const noun = total === 1 ? 'shard' : 'shards';
    note(
      `${folder}: ${grouped(total)} ${noun}, count ${grouped(count)}, ${grouped(byteLength)} bytes`,
    );
  });
}

function checkIsFolder(path: string): void {
  const isOther =
    path === '-' ||
    URL_START.test(path) ||
    statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  if (isOther) throw new Error(`shards are written to a folder on disk, and "${path}" is not one`);
}

async function readPrevious(folder: string): Promise<ShardManifest | undefined> {
  const path = join(folder, MANIFEST_FILE);
  try {
    return ShardManifest.fromBytes(await readFile(path));
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'ENOENT') return undefined;
    const isForeign = code === 'CORRUPT_DATA' || code === 'WRONG_KIND';
    const remedy = 'it is damaged, or is not a list of shards; remove it, or choose another folder';
    throw inFile(path, isForeign ? remedy : error);
  }
}

async function writeShards(
  folder: string,
  shards: AsyncIterable<BuiltShard>,
  metadata: string,
): Promise<ShardManifest> {
  let manifest: ShardManifest | undefined;
  const written = new Set<number>();
  for await (const { layout, index, bytes } of shards) {
    if (written.has(index)) throw new Error(`shard ${index} came twice; solve each shard once`);
    manifest ??= ShardManifest.create(layout.shards, layout.seed, metadata);
    manifest.record(index, bytes);
    await writeFiles(folder, new Map([[manifest.fileOf(index), bytes]]));
    written.add(index);
  }
  const missing = manifest?.indexes().find((index) => !written.has(index));
  if (manifest && missing === undefined) return manifest;
  throw new Error(`shard ${missing ?? 0} never came; check that the earlier steps finished`);
}

async function removeUnlisted(folder: string, manifests: ShardManifest[]): Promise<void> {
  const listed = new Set(manifests.flatMap((each) => each.indexes().map((i) => each.fileOf(i))));
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || listed.has(entry.name)) continue;
    const path = join(folder, entry.name);
    const named = SHARD_FILE.exec(entry.name)?.[1];
    // A file that is named after its own checksum is surely ours.
    const isShard = named && (await checksumOf(path)) === BigInt(`0x${named}`);
    if (isShard || DRAFT.test(entry.name)) await rm(path, { force: true });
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
