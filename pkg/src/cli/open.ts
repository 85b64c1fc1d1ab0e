// Opens a command's FILTER argument: a file, or a folder on disk or on the web.

import { basename, join } from 'node:path';
import type { Filter } from '../core/filter.js';
import type { AnyStructure } from '../load.js';
import { BlocklistClient, FilterClient, ShardedFilter } from '../published/index.js';
import { MANIFEST_FILE } from '../published/manifest.js';
import { URL_START } from '../published/source.js';
import { SHARD_MANIFEST_FILE } from '../shards/manifest.js';
import { inFile } from './errors.js';
import { readStructure, readWith, statOf } from './files.js';
import { type FormatValues, loaderFor } from './formats.js';
import { note } from './output.js';

/** A stream of keys uses every shard repeatedly, so the cache may take half of WebAssembly's 4 GiB. */
const CACHE_BYTES = 2 ** 31;
const MANIFESTS = [MANIFEST_FILE, SHARD_MANIFEST_FILE];

export const PUBLIC_KEY_OPTION = {
  value: 'KEY',
  repeats: true,
  help: 'refuse a folder that this key has not signed',
} as const;

type Client = ShardedFilter | FilterClient | BlocklistClient;
type PublicKey = string[] | undefined;
type OpenValues = FormatValues & { 'public-key': PublicKey };

/** Opens a folder, a URL or a manifest with its client, and loads any other file. */
export async function openStructure(
  path: string,
  values: OpenValues,
  cacheBytes: number = CACHE_BYTES,
): Promise<AnyStructure | Filter | Client> {
  const [load, publicKey] = [loaderFor(values), values['public-key']];
  if (values.format && URL_START.test(path)) throw new Error('--format needs a file, not a URL');
  const client = !values.format && (await openFolder(path, publicKey, cacheBytes));
  if (client) return warnIfStale(client);
  if (publicKey) throw inFile(path, 'only a published folder is signed; drop --public-key');
  return readWith(path, load);
}

export function warnIfStale<C extends Client>(client: C): C {
  const { stale, publishedAt, expiresAt } = client.info();
  const dates = `from ${publishedAt?.toISOString()} to ${expiresAt?.toISOString()}`;
  if (stale) note(`maybeset: the folder is stale; it was published for the time ${dates}`);
  return client;
}

async function openFolder(
  path: string,
  publicKey: PublicKey,
  cacheBytes: number,
): Promise<Client | undefined> {
  const orIfOtherKind = (open: () => Promise<Client>) => (error: { code?: string }) =>
    error.code === 'WRONG_KIND' ? open() : Promise.reject(error);
  const open = () =>
    ShardedFilter.open(path, { publicKey, cacheBytes })
      .catch(orIfOtherKind(() => FilterClient.open(path, { publicKey })))
      .catch(orIfOtherKind(() => BlocklistClient.open(path, { publicKey })));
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
