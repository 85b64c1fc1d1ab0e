// The published folder on disk.

import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Source } from '../../blocklist/edition.js';
import { damaged, MANIFEST_FILE, type Manifest, readManifest } from '../../blocklist/manifest.js';
import { inFile } from '../errors.js';
import { DRAFT } from '../files.js';
import type { FeedNote } from './shrink.js';

/** Nothing else in the folder is ever removed. */
const OUR_NAME = /^(?:(?:base|patch)-[\da-f]{16}\.mset|keys-[\da-f]{16}\.bin|buckets-[\da-f]{16})$/;

/** What the manifest holds for the publisher's next run. */
export interface Notes {
  count: number;
  falsePositiveRate: number;
  hasKnownGood: boolean;
  /** These three are missing from the folders of 0.1.0. */
  hasAllow?: boolean;
  hasProtect?: boolean;
  feeds?: FeedNote[];
  /** The size of all the patches for this base so far. */
  patchBytes: number;
  /** The files and folders of this version and the few before, the latest first. */
  kept: string[][];
}

export type Published = Manifest & Notes;

export function sourceIn(folder: string): Source {
  return (file) => {
    const path = join(folder, file);
    return readFile(path).catch((error) => Promise.reject(inFile(path, error)));
  };
}

/** What was last published to `folder`, if anything. */
export async function readPublished(folder: string): Promise<Published | undefined> {
  const path = join(folder, MANIFEST_FILE);
  try {
    const manifest = await readManifest(await readFile(path));
    if (!hasNotes(manifest)) throw damaged(MANIFEST_FILE);
    return manifest;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'ENOENT') return undefined;
    const remedy = 'it is damaged, or is not a blocklist; remove it, or choose another --out';
    throw inFile(path, code === 'CORRUPT_DATA' ? remedy : error);
  }
}

/** The checksum does not cover them, and without `count` a list could shrink unnoticed. */
function hasNotes(manifest: Manifest & Partial<Notes>): manifest is Published {
  const { count, falsePositiveRate, hasKnownGood, patchBytes, kept } = manifest;
  const { hasAllow = false, hasProtect = false, feeds = [] } = manifest;
  const isFeed = (feed?: FeedNote) => typeof feed?.tag === 'string' && feed.count >= 0;
  const areNames = (names: unknown) =>
    Array.isArray(names) && names.every((name) => typeof name === 'string');
  return (
    [count, falsePositiveRate, patchBytes].every((n) => typeof n === 'number' && n >= 0) &&
    [hasKnownGood, hasAllow, hasProtect].every((each) => typeof each === 'boolean') &&
    Array.isArray(feeds) &&
    feeds.every(isFeed) &&
    Array.isArray(kept) &&
    kept.every(areNames)
  );
}

export async function removeAllBut(folder: string, kept: string[]): Promise<void> {
  for (const name of await readdir(folder)) {
    const isSpent = DRAFT.test(name) || (OUR_NAME.test(name) && !kept.includes(name));
    if (isSpent) await rm(join(folder, name), { recursive: true });
  }
}
