// IndexedDB as promises. Each database has one store, whose keys the caller chooses.

import { MaybesetError } from './errors.js';

const STORE = 'records';
/** A request that waits behind a blocked one gets no event, so only a timeout can find it. */
const BLOCKED_MILLISECONDS = 5000;

/** Opens, or creates, the database `name`. While that is blocked, this waits. */
export async function connect(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  // An open connection would block a page that deletes the database.
  database.onversionchange = () => database.close();
  return database;
}

/** Like `connect`, but gives up if the database stays blocked. */
export function openDatabase(name: string): Promise<IDBDatabase> {
  const opened = connect(name);
  return unlessBlocked(name, opened).catch((error) => {
    opened.then((late) => late.close()).catch(() => {});
    throw error;
  });
}

/** Stops waiting for a `request` to open or delete a database. The browser still has it queued. */
export function unlessBlocked<Result>(name: string, request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const message = `the database "${name}" is blocked by a connection that does not close; close the site's other tabs`;
    const fail = (): void => reject(new MaybesetError('STORAGE_BLOCKED', message));
    const timer = setTimeout(fail, BLOCKED_MILLISECONDS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs `work` in one transaction, and settles once that has committed or aborted. If `work` throws,
 * nothing is written. `work` may await only `resultOf`, since an idle transaction commits at once.
 */
export function transact<Result>(
  database: IDBDatabase,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const working = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error ?? new DOMException('', 'AbortError'));
    working
      .catch((error) => {
        reject(error);
        transaction.abort();
      })
      // Aborting throws if the transaction has already ended.
      .catch(() => {});
  });
}

/** As `transact`, on a new connection, which it then closes. */
export async function transactOnce<Result>(
  opening: Promise<IDBDatabase>,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const database = await opening;
  return transact(database, mode, work).finally(() => database.close());
}
