// Where the last good version of each folder is kept. What comes out is checked as a download is.

import { connect, resultOf, transactOnce } from '../core/database.js';
import { settlesWithin } from './timing.js';

/** It holds the folders of every kind. */
const DATABASE = 'maybeset-blocklists';
/** Another tab can block a database for good. An unblocked one answers well within this, even from a cold disk. */
const BLOCKED_MILLISECONDS = 3000;

/** Values that can be cloned, by key. */
export interface Cache {
  /** For what is missing or cannot be read, it rejects or gives `undefined`. */
  get<Value>(key: string): Promise<Value | undefined>;
  put(key: string, value: unknown): Promise<unknown>;
}

/** Nobody asked for this one, so where IndexedDB is missing, full or blocked, a client goes on without it. */
export function browserCache(): Cache {
  let isBlocked = false;
  async function use<Value>(
    mode: IDBTransactionMode,
    request: (store: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value | undefined> {
    const result = transactOnce(connect(DATABASE), mode, (store) => resultOf(request(store)));
    result.then(
      () => (isBlocked = false),
      () => {},
    );
    // Once it is known to be blocked, requests are still made, to learn when that ends, but not awaited.
    isBlocked ||= !(await settlesWithin(result, BLOCKED_MILLISECONDS));
    return isBlocked ? undefined : result.catch(() => undefined);
  }
  return {
    get: (key) => use('readonly', (store) => store.get(key)),
    put: async (key, value) => isBlocked || use('readwrite', (store) => store.put(value, key)),
  };
}
