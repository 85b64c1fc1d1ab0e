// What clients do with files: read a folder from the disk, and keep `cacheDir`. The field `browser` of
// package.json gives bundles for browsers no-disk.ts in its place.

import { checkSize, MaybesetError, optionError } from '../core/errors.js';
import type { Cache } from './cache.js';
import { sha256 } from './digest.js';
import { MANIFEST_FILE } from './manifest.js';
import { builtin } from './platform.js';
import type { Reader } from './reader.js';
import { replaceFile } from './replace.js';

export function fileUrlOf(path: string): URL {
  return builtin('url').pathToFileURL(path);
}

export function diskReader(folder: URL): Reader {
  let real: string | undefined;
  return {
    async read({ file, limit }) {
      try {
        const fs = builtin('fs/promises');
        // A link to the folder may move, and a version's files are where its manifest was.
        if (!real || file === MANIFEST_FILE) real = await fs.realpath(folder);
        const path = `${real}/${file}`;
        checkSize(path, (await fs.stat(path)).size, limit);
        return await fs.readFile(path);
      } catch (cause) {
        if (cause instanceof MaybesetError) throw cause;
        throw new MaybesetError('FETCH_FAILED', `cannot read ${file} (${cause})`, { cause });
      }
    },
  };
}

/** A file for each key, which is replaced whole, so that processes can share `folder`. */
export async function diskCache(folder: string): Promise<Cache> {
  try {
    const [fs, v8] = [builtin('fs/promises'), builtin('v8')];
    await fs.mkdir(folder, { recursive: true });
    const real = await fs.realpath(folder);
    const pathOf = async (key: string) => `${real}/${await sha256(key)}`;
    return {
      get: async (key) => v8.deserialize(await fs.readFile(await pathOf(key))),
      put: async (key, value) =>
        replaceFile(await pathOf(key), v8.serialize(value)).catch(throwUnusable),
    };
  } catch (cause) {
    throwUnusable(cause);
  }
}

function throwUnusable(cause: unknown): never {
  const wording = (name: string) => `cannot use ${name} (${cause})`;
  throw optionError('INVALID_OPTION', 'cacheDir', wording, { cause });
}
