// Where a sharded filter's files come from: a web server, or the disk.

import { download } from '../core/download.js';
import { checkSize, MaybesetError, wrongValue } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { MANIFEST_FILE } from './manifest.js';

/** Gives the bytes of one file of the folder. */
export type Source = (file: string) => Promise<Uint8Array>;

/** The start of a URL. A scheme has two letters or more, and a Windows drive has one. */
export const URL_START: RegExp = /^[a-z][a-z\d+.-]+:\/\//i;

/** `place` is the folder, or its manifest. */
export async function sourceAt(
  place: string | URL,
  init: RequestInit,
  timeout: number,
): Promise<Source> {
  const address = place instanceof URL ? place.href : place;
  if (typeof address !== 'string' || address === '') {
    throw wrongValue('INVALID_URL', 'the folder', 'a URL, or a path that is not empty', place);
  }
  const page = globalThis.location?.href;
  if (!page && !URL_START.test(address)) return diskSource(address);
  const url = parse(address, page);
  return url.protocol === 'file:' ? diskSource(url) : webSource(url, init, timeout);
}

function parse(address: string, page: string | undefined): URL {
  try {
    return new URL(address, page);
  } catch {
    const message = `the folder's URL is not valid; write one such as https://cdn.example/hot/`;
    throw new MaybesetError('INVALID_URL', message);
  }
}

function webSource(folder: URL, init: RequestInit, timeout: number): Source {
  const path = folder.pathname.replace(/\/(?:manifest\.mset)?$/, '');
  return (file) => {
    // The query stays, as it may hold the token that opens the folder.
    const url = new URL(folder);
    url.pathname = `${path}/${file}`;
    const late = AbortSignal.timeout(timeout);
    const signal = init.signal ? AbortSignal.any([init.signal, late]) : late;
    // A shard's name never changes its content, but an old manifest lists shards that are gone.
    const fresh: RequestInit = file === MANIFEST_FILE ? { cache: 'no-store' } : {};
    return download(url, { ...fresh, ...init, signal });
  };
}

async function diskSource(place: string | URL): Promise<Source> {
  // Not an import, which a bundler would try to resolve for browsers too.
  const fs = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (!fs) {
    const message = 'there are no files to read here; pass a URL, or use Node 20.16 or later';
    throw new MaybesetError('INVALID_URL', message);
  }
  const { basename, dirname, join } = process.getBuiltinModule('node:path');
  const { fileURLToPath } = process.getBuiltinModule('node:url');
  const folder = await reading(place, () => {
    const path = typeof place === 'string' ? place : fileURLToPath(place);
    // Resolved once, so that the set stays the same if a link or the working folder changes.
    return fs.realpath(basename(path) === MANIFEST_FILE ? dirname(path) : path);
  });
  return (file) => {
    const path = join(folder, file);
    return reading(path, async () => {
      checkSize(path, (await fs.stat(path)).size, MAX_FILE_BYTES);
      return fs.readFile(path);
    });
  };
}

async function reading<Result>(path: string | URL, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof MaybesetError) throw cause;
    const { code = cause } = cause as { code?: string };
    const reason = code === 'ENOENT' ? 'no such file or directory' : code;
    throw new MaybesetError('FETCH_FAILED', `cannot read ${path} (${reason})`, { cause });
  }
}
