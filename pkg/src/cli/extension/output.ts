// Writing an extension as a folder to load, and as a zip for a store.

import { readdir, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { SNAPSHOT_FILES } from '../../extension/snapshot.js';
import { ensureFiles, readIfPresent } from '../../publisher/files.js';
import { inFile } from '../errors.js';
import { statOf } from '../files.js';
import type { Files } from './assets.js';
import { SNAPSHOT_FOLDER } from './snapshot.js';

const DEFAULTS = 'defaults.js';
/** The first line of defaults.js. It shows that this command wrote the folder or the zip. */
const MARK = '// Written by `maybeset blocklist extension`.\n';
/** The files that exist only with some flags, and that a later run may have to remove. */
const OPTIONAL = /^(?:_locales\/\w+\/messages\.json|icons\/\d+\.png)$/;
/** A zip holds local time, so a local date gives the same bytes in every time zone. */
const ZIP_DATE = new Date(2000, 0, 1);

export function defaultsFile(defaults: object): [string, Uint8Array] {
  return [DEFAULTS, Buffer.from(`${MARK}export default ${JSON.stringify(defaults, null, 2)};\n`)];
}

/** Refuses to overwrite a folder or a zip that this command did not write. */
export async function checkReplaceable(folder: string): Promise<void> {
  const isUsed = statOf(folder) && (await readdir(folder)).length > 0;
  if (isUsed) checkMark(folder, await readIfPresent(join(folder, DEFAULTS)));
  await checkZipReplaceable(`${folder}.zip`);
}

export async function checkZipReplaceable(path: string): Promise<void> {
  if (!statOf(path)) return;
  const files = await readZip(path);
  checkMark(path, files.get(DEFAULTS) ?? files.get(`extension/${DEFAULTS}`));
}

function checkMark(path: string, defaults: Uint8Array | undefined): void {
  // The line end is ignored, because Git may have converted it to CRLF.
  if (new TextDecoder().decode(defaults).startsWith(MARK.trim())) return;
  throw inFile(path, 'this command did not write it; remove it, or choose another --out');
}

/** The files in a zip. A missing or invalid zip gives none. */
async function readZip(path: string): Promise<Files> {
  const zip = await readIfPresent(path);
  try {
    return new Map(zip && Object.entries(unzipSync(zip)));
  } catch {
    return new Map();
  }
}

/** Removes optional files that are in the previous zip but not in `files`, unless they were edited. */
async function removeDropped(folder: string, files: Files): Promise<void> {
  for (const [name, bytes] of await readZip(`${folder}.zip`)) {
    const path = join(folder, name);
    if (files.has(name) || !OPTIONAL.test(name)) continue;
    if (!(await readIfPresent(path))?.equals(bytes)) continue;
    await rm(path);
    // Chrome rejects an empty language folder. If the folder has other files, `rmdir` fails and it
    // stays.
    await rmdir(dirname(path)).catch(() => {});
  }
}

/** Removes the parts of an earlier snapshot that `files` do not replace. */
async function removeOldSnapshot(folder: string, files: Files): Promise<void> {
  for (const name of Object.values(SNAPSHOT_FILES)) {
    const path = `${SNAPSHOT_FOLDER}/${name}`;
    if (!files.has(path)) await rm(join(folder, path), { force: true });
  }
  await rmdir(join(folder, SNAPSHOT_FOLDER)).catch(() => {});
}

/** Other files in the folder stay, and are not in the zip. */
export async function writeExtension(folder: string, files: Files): Promise<void> {
  // defaults.js is written first, so that the next run recognizes the folder even if this one is
  // interrupted.
  await ensureFiles(folder, [[DEFAULTS, files.get(DEFAULTS) as Uint8Array], ...files]);
  await removeDropped(folder, files);
  await removeOldSnapshot(folder, files);
  await writeZip(`${folder}.zip`, files);
}

export async function writeZip(path: string, files: Files): Promise<void> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const zip = zipSync(Object.fromEntries(sorted), { mtime: ZIP_DATE, level: 9 });
  await ensureFiles(dirname(path), [[basename(path), zip]]);
}
