// Publishing a `.mset` file that was built elsewhere: `maybeset publish --prebuilt` and `publishPrebuilt`.

import { MaybesetError } from '../core/errors.js';
import type { Filter, FilterInfo } from '../core/filter.js';
import { fileBytes } from '../core/incoming-file.js';
import type { Bytes } from '../core/keys.js';
import { checkOptions } from '../core/options.js';
import { kindOf, load } from '../load.js';
import { FOLDER_OPTIONS, type FolderOptions } from './folder-options.js';
import { quotedError, type Reporter } from './messages.js';
import { asBase } from './patches.js';
import { publishTo } from './publication.js';
import { STATIC_KINDS } from './recipe.js';
import { checkSameClient, type Publication, type Run } from './run.js';
import { settingsOf } from './settings.js';
import { checkKeyCount } from './sizes.js';

/** The options of {@link publishPrebuilt}. The kind, rate, seed and metadata are those of the file. */
export interface PublishPrebuiltOptions extends FolderOptions {
  /** With `true`, the file may have no keys. */
  allowEmpty?: boolean | undefined;
  /** A folder that has exact answers needs `false`, which turns them off. They cannot be made without the keys. */
  confirm?: false | undefined;
}

/** @internal A file that `FilterClient` can load. */
export interface Prebuilt {
  bytes: Uint8Array;
  info: FilterInfo;
}

const AS_BLOCKLIST = 'publish its feeds with "maybeset blocklist publish"';
/** What to do with the kinds of file that are published in another way. */
const REMEDIES: Record<string, string> = {
  patch: 'give the whole filter, not a patch for it',
  'url-patch': AS_BLOCKLIST,
  'url-blocklist': AS_BLOCKLIST,
  sharded: 'give its whole folder to "maybeset publish --prebuilt"',
};

/**
 * Writes a `.mset` file that was built elsewhere, unchanged, to a folder of static files for `FilterClient`.
 * The file must hold a static filter, an exact set, a static map, or an xor or binary fuse filter. There
 * are no patches, so clients download the whole file whenever it changes.
 *
 * @example
 * await publishPrebuilt(await readFile('hot.mset'), { out: 'site/hot', sign: 'private.pem' });
 */
export async function publishPrebuilt(
  file: Bytes,
  options: PublishPrebuiltOptions,
): Promise<Publication> {
  checkOptions(options, [...FOLDER_OPTIONS, 'allowEmpty', 'confirm']);
  if (options.confirm !== undefined && options.confirm !== false) {
    const wording = (name: string) => `${name} needs the keys, which a prebuilt file does not have`;
    throw quotedError('INVALID_OPTION', 'confirm', wording);
  }
  // The caller may reuse its buffer while the run is waiting for the store.
  return publishChecked(checkPrebuilt(new Uint8Array(fileBytes(file))), options, {});
}

/** @internal Loads the whole file, so that nothing is signed that clients would refuse. */
export function checkPrebuilt(bytes: Uint8Array): Prebuilt {
  const kind = kindOf(bytes);
  if (kind && !STATIC_KINDS.has(kind)) {
    const remedy =
      REMEDIES[kind] ?? `build it as one of these kinds: ${[...STATIC_KINDS.keys()].join(', ')}`;
    const problem = `the file is of the kind "${kind}", which FilterClient cannot load`;
    throw new MaybesetError('WRONG_KIND', `${problem}; ${remedy}`);
  }
  const filter = load(bytes) as Filter;
  const info = filter.info();
  filter.free();
  return { bytes, info };
}

/** @internal */
export function publishChecked(
  { bytes, info }: Prebuilt,
  options: PublishPrebuiltOptions,
  reporter: Partial<Reporter>,
): Promise<Publication> {
  const { kind, count } = info;
  return publishTo(options, reporter, async (run) => {
    checkSameClient(run, kind);
    checkKeyCount(run, count, options);
    checkWhatIsLost(run, kind, options);
    const { base: earlier, notes: before } = run.previous?.manifest ?? {};
    const { base, ...download } = await asBase(run, bytes, earlier);
    // A later run from keys takes the file's settings, and must still give the lists that it gave before.
    const kept = { falsePositiveRate: before?.falsePositiveRate, lists: before?.lists };
    const notes = { count, ...kept, ...settingsOf(info), isPrebuilt: true as const };
    return { ...download, contents: { kind, base }, notes };
  });
}

/** The file replaces settings that a run from keys would keep, so that must not go unnoticed. */
function checkWhatIsLost(
  { place, previous, reporter }: Run,
  kind: string,
  { confirm }: PublishPrebuiltOptions,
): void {
  if (!previous) return;
  const { buckets, kind: before, notes } = previous.manifest;
  if (buckets && confirm !== false) {
    const remedy = 'publish from keys, or turn them off with --no-confirm (confirm: false)';
    const wording = () => `${place}: it has exact answers, which need the keys; ${remedy}`;
    throw quotedError('INCOMPATIBLE', 'confirm', wording);
  }
  if (before !== kind) reporter.warn(`the folder's kind changes from "${before}" to "${kind}"`);
  if (notes.lists?.includes('knownAbsent') && !notes.isPrebuilt) {
    reporter.warn(
      'the folder was published with known-absent keys; they now answer "no" only if the file was built with them',
    );
  }
}
