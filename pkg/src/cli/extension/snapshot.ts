// The version of the list that is packed with the extension.

import { partAt, SNAPSHOT_FILES } from '../../extension/snapshot.js';
import { BlocklistClient } from '../../published/blocklist/client.js';
import { readAnyManifest } from '../../published/blocklist/format-1.js';
import { type ClientOptions, subscribe } from '../../published/client.js';
import type { Files as Parts } from '../../published/subscription.js';
import { inFile, messageOf } from '../errors.js';
import { note } from '../output.js';
import type { Files } from './assets.js';

export const SNAPSHOT_FOLDER = 'snapshot';

/** The files of the snapshot that `--snapshot` asks for, by their paths in the extension. */
export async function readSnapshot(
  place: string | undefined,
  list: string | undefined,
  trust: ClientOptions,
): Promise<Files> {
  if (place === 'none' || (place === undefined && list === undefined)) return new Map();
  if (list === undefined) throw new Error('--snapshot needs the address of its list in --list');
  const flag = place === undefined ? '--list' : '--snapshot';
  const fail = (error: unknown) => Promise.reject(inFile(flag, error));

  const parts = await download(place ?? list).catch(place === undefined ? warnOfNone : fail);
  if (!parts) return new Map();
  await verify(parts, list, trust).catch(fail);
  const files: Files = new Map();
  for (const [part, name] of Object.entries(SNAPSHOT_FILES)) {
    const bytes = parts[part as keyof Parts];
    if (bytes) files.set(`${SNAPSHOT_FOLDER}/${name}`, bytes);
  }
  return files;
}

function warnOfNone(error: unknown): undefined {
  note(
    `warning: the list cannot be read, so the extension has no snapshot, and checks nothing until its first download; give --snapshot a copy of the folder (${messageOf(error)})`,
  );
}

async function download(place: string): Promise<Parts> {
  const loader = {
    client: 'BlocklistClient',
    readManifest: readAnyManifest,
    load: () => ({ free() {} }),
  };
  return (await subscribe(place, { refreshEvery: Infinity }, loader)).edition.files;
}

/** Opens `parts` as the guard will: as if they came from `list`, whose last segment is the usual name. */
async function verify(parts: Parts, list: string, trust: ClientOptions): Promise<void> {
  const fetch = async (url: string) => new Response(parts[partAt(url)] as BodyInit);
  const client = await BlocklistClient.open(list, { ...trust, fetch, refreshEvery: Infinity });
  const { publishedAt, stale, failClosed } = client.info();
  note(`snapshot: the version of ${publishedAt.toISOString()}`);
  if (stale) note('warning: that version has expired, or is dated in the future; publish again');
  if (failClosed)
    note(
      'warning: the list is fail-closed, so once the snapshot has expired, a first start or a private window blocks every site until it has downloaded a later version',
    );
}
