// Opens a command's FILTER argument: a file, or a folder on disk or on the web.

import { basename, join } from 'node:path';
import type { Filter } from '../core/filter.js';
import type { AnyStructure } from '../load.js';
import {
  BlocklistClient,
  type ClientOptions,
  FilterClient,
  ShardedFilter,
} from '../published/index.js';
import { MANIFEST_FILE } from '../published/manifest.js';
import { URL_START } from '../published/source.js';
import { SHARD_MANIFEST_FILE } from '../shards/manifest.js';
import type { Values } from './command.js';
import { inFile } from './errors.js';
import { readStructure, readWith, statOf } from './files.js';
import { type FormatValues, loaderFor } from './formats.js';
import { note } from './output.js';

/** A stream of keys uses every shard repeatedly, so the cache may take half of WebAssembly's 4 GiB. */
const CACHE_BYTES = 2 ** 31;
const MANIFESTS = [MANIFEST_FILE, SHARD_MANIFEST_FILE];

export const TRUST_OPTIONS = {
  'public-key': {
    value: 'KEY',
    repeats: true,
    help: 'refuse a folder that this key has not signed',
  },
  'folder-name': {
    value: 'NAME',
    help: 'refuse a folder with another name (default with a key: the last segment of its address)',
  },
} as const;

type Client = ShardedFilter | FilterClient | BlocklistClient;
type TrustValues = Values<typeof TRUST_OPTIONS>;
type OpenValues = FormatValues & TrustValues;

export function trustOptions(values: TrustValues): ClientOptions {
  const { 'public-key': publicKey, 'folder-name': folderName } = values;
  return { ...(publicKey && { publicKey }), folderName };
}

/** Opens a folder, a URL or a manifest with its client, and loads any other file. */
export async function openStructure(
  path: string,
  values: OpenValues,
  cacheBytes: number = CACHE_BYTES,
): Promise<AnyStructure | Filter | Client> {
  const load = loaderFor(values);
  if (values.format && URL_START.test(path)) throw new Error('--format needs a file, not a URL');
  const client = !values.format && (await openFolder(path, trustOptions(values), cacheBytes));
  if (client) return warnIfStale(client);
  const misplaced = Object.keys(TRUST_OPTIONS).find((flag) => flag in values);
  if (misplaced) throw inFile(path, `only a published folder is signed; drop --${misplaced}`);
  return readWith(path, load);
}

export function warnIfStale<C extends Client>(client: C): C {
  const { stale, failClosed, publishedAt, expiresAt } = client.info();
  const dates = `from ${publishedAt?.toISOString()} to ${expiresAt?.toISOString()}`;
  // A fail-closed folder gives an error instead, once it is asked.
  if (stale && !failClosed)
    note(`maybeset: the folder is stale; it was published for the time ${dates}`);
  return client;
}

async function openFolder(
  path: string,
  trust: ClientOptions,
  cacheBytes: number,
): Promise<Client | undefined> {
  const orIfOtherKind = (open: () => Promise<Client>) => (error: { code?: string }) =>
    error.code === 'WRONG_KIND' ? open() : Promise.reject(error);
  const open = () =>
    ShardedFilter.open(path, { ...trust, cacheBytes })
      .catch(orIfOtherKind(() => FilterClient.open(path, trust)))
      .catch(orIfOtherKind(() => BlocklistClient.open(path, trust)));
  if (URL_START.test(path)) return open();
  try {
    if (!(await isFolderOrManifest(path))) return undefined;
    return await open();
  } catch (error) {
    throw inFile(path, error);
  }
}

async function isFolderOrManifest(path: string): Promise<boolean> {
  if (statOf(path)?.isDirectory()) {
    if (MANIFESTS.some((name) => statOf(join(path, name)))) return true;
    throw new Error(`it is a directory, with no ${MANIFESTS.join(' or ')}; name a filter`);
  }
  // An ordinary filter can be named `manifest.mset` too, so the content decides.
  return namesManifest(path) && !(await readStructure(path).catch(() => undefined));
}

export function namesManifest(path: string): boolean {
  return MANIFESTS.includes(basename(URL_START.test(path) ? new URL(path).pathname : path));
}
