// Where the last good version of each folder is kept. What comes out is checked as a download is.

import { openDatabase, resultOf, transact } from '../core/database.js';
import { optionError } from '../core/errors.js';
import { sha256 } from './digest.js';
import { builtin } from './platform.js';

/** It holds the folders of every kind. */
const DATABASE = 'maybeset-blocklists';

/** Values that can be cloned, by key. */
export interface Cache {
  /** For what is missing or cannot be read, it rejects or gives `undefined`. */
  get<Value>(key: string): Promise<Value | undefined>;
  put(key: string, value: unknown): Promise<unknown>;
}

/** Nobody asked for this one, so where IndexedDB is missing or full, a client goes on without it. */
export const browserCache: Cache = {
  get: (key) => withStore('readonly', (store) => store.get(key)),
  put: (key, value) => withStore('readwrite', (store) => store.put(value, key)).catch(() => {}),
};

async function withStore<Result>(
  mode: IDBTransactionMode,
  request: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await openDatabase(DATABASE);
  return transact(database, mode, (store) => resultOf(request(store))).finally(() =>
    database.close(),
  );
}

/** A file for each key, which is replaced whole, so that processes can share `folder`. */
export async function diskCache(folder: string): Promise<Cache> {
  try {
    const [fs, v8] = [builtin('fs/promises'), builtin('v8')];
    // A static import of this name would fail in a page that has no bundler.
    const { replaceFile } = await import('#replace-file');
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
