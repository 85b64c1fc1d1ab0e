// Making the next version of a published list.

import type { FeedReader } from '../../blocklist/feed-reader.js';
import {
  baseFile,
  bucketFolder,
  keysFile,
  MANIFEST_FILE,
  patchFile,
  sha256,
  writeManifest,
} from '../../blocklist/manifest.js';
import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { adopt } from '../../core/binding.js';
import { messageOf } from '../errors.js';
import { grouped, note } from '../output.js';
import { makeBuckets } from './buckets.js';
import { type Notes, type Published, sourceIn } from './folder.js';

/** A client that is this many versions behind, less one, can still download and confirm. */
const VERSIONS_KEPT = 4;

/** The list's files for one version. */
interface Download {
  base: string;
  patch: string | null;
  patchBytes: number;
  files: [string, Uint8Array][];
  summary: string;
}

export interface Release {
  /** By name, in the order to write them: the manifest is last, and switches clients over. */
  files: Map<string, Uint8Array>;
  notes: Notes;
  summary: string;
}

/** A patch for what is in `folder`, or else a new base, with its buckets and its manifest. */
export async function makeRelease(
  entries: FeedReader,
  settings: Omit<Notes, 'count' | 'patchBytes' | 'kept'>,
  folder: string,
  previous: Published | undefined,
): Promise<Release> {
  const list = adopt(UrlBlocklist, () => entries.handle.binding.build());
  const fresh = await asBase(list, entries);
  const isComparable =
    previous?.falsePositiveRate === settings.falsePositiveRate && previous.base !== fresh.base;
  const patched = isComparable ? await asPatch(entries, folder, previous) : undefined;
  // Each patch repeats the last. Once they add up to a base, starting afresh costs clients less.
  const download = patched && patched.patchBytes < list.info().byteLength ? patched : fresh;

  const { base, patch, patchBytes, summary } = download;
  const { layout, files: buckets } = await makeBuckets(entries);
  const names = [...download.files.map(([name]) => name), bucketFolder(layout.buckets)];
  const earlier = (previous?.kept ?? []).filter((each) => `${each}` !== `${names}`);
  const kept = [names, ...earlier].slice(0, VERSIONS_KEPT);
  const notes = { count: list.info().count, ...settings, patchBytes, kept };
  // A date, so that clients follow a publisher that has lost its folder.
  const version = Math.max(Date.now(), (previous?.version ?? 0) + 1);
  const manifest = await writeManifest({ version, base, patch, ...layout }, notes);
  const files = new Map([...download.files, ...buckets, [MANIFEST_FILE, manifest]]);
  return { files, notes, summary };
}

async function asBase(list: UrlBlocklist, { handle }: FeedReader): Promise<Download> {
  const bytes = list.toBytes();
  const base = await sha256(bytes);
  const keys = handle.call((binding) => binding.baseKeys());
  return {
    base,
    patch: null,
    patchBytes: 0,
    files: [
      [baseFile(base), bytes],
      [keysFile(base), keys],
    ],
    summary: `a base of ${grouped(bytes.length)} bytes`,
  };
}

async function asPatch(
  entries: FeedReader,
  folder: string,
  previous: Published,
): Promise<Download | undefined> {
  const { base } = previous;
  const read = sourceIn(folder);
  try {
    const [baseBytes, keys] = [await read(baseFile(base)), await read(keysFile(base))];
    if ((await sha256(baseBytes)) !== base) throw new Error(`${baseFile(base)} is damaged`);
    const { handle } = UrlBlocklist.fromBytes(baseBytes);
    const bytes = handle.call((list) => list.createPatchFromKeys(keys, entries.handle.binding));
    const patch = await sha256(bytes);
    return {
      base,
      patch,
      patchBytes: previous.patchBytes + (patch === previous.patch ? 0 : bytes.length),
      files: [
        [baseFile(base), baseBytes],
        [keysFile(base), keys],
        [patchFile(patch), bytes],
      ],
      summary: `a patch of ${grouped(bytes.length)} bytes`,
    };
  } catch (error) {
    note(`the published base cannot be patched, and is replaced (${messageOf(error)})`);
    return undefined;
  }
}
