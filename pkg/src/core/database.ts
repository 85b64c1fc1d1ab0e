// IndexedDB as promises. Each database has one store, whose keys the caller chooses.

const STORE = 'records';

/** Opens, or creates, the database `name`. */
export async function openDatabase(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  // An open connection would block a page that deletes the database.
  database.onversionchange = () => database.close();
  return database;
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
