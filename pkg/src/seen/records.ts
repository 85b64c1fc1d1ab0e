// A stored set is the merge of the `.mset` files in its database, and of any notes that closing
// pages have left. The first file has the options.

import { openDatabase, resultOf, transact } from '../core/database.js';
import { MaybesetError, wrongValue } from '../core/errors.js';
import type { Bytes } from '../core/keys.js';
import { noteKeys, randomName, readNotes, removeNotes } from './notes.js';

/** The key of a random name for this database, which tells it from one that was made in its place. */
const IDENTITY = 'identity';
/** The key of the first file. It sorts after the other string, and before the binary keys of the rest. */
const MERGED = 'set';

/** The name of the database, and of the channel on which tabs announce their writes. */
export function storageName(name: string): string {
  if (typeof name !== 'string') throw wrongValue('INVALID_OPTION', 'the name', 'a string', name);
  if (!globalThis.indexedDB) {
    const message = 'storing a set needs IndexedDB, which is missing here; save toBytes() instead';
    throw new MaybesetError('INVALID_OPTION', message);
  }
  return `maybeset-seen:${name}`;
}

export function openRecords(name: string): Promise<IDBDatabase> {
  return openDatabase(storageName(name));
}

export async function deleteRecords(name: string): Promise<void> {
  const database = storageName(name);
  await resultOf(indexedDB.deleteDatabase(database));
  removeNotes(noteKeys(database));
}

/**
 * Replaces records and notes with the file that `merge` makes of them, and says whether that took a write.
 * This is one transaction, so no tab can write in between, and an error leaves them as they were.
 */
export async function foldRecords(
  database: IDBDatabase,
  merge: (records: Bytes[], identity: string) => Uint8Array<ArrayBuffer> | undefined,
): Promise<boolean> {
  const files = IDBKeyRange.lowerBound(MERGED);
  let mergedNotes: string[] = [];
  const hasWritten = await transact(database, 'readwrite', async (store) => {
    const [records, storedIdentity] = await Promise.all([
      resultOf(store.getAll(files)),
      resultOf(store.get(IDENTITY)),
    ]);
    const identity = storedIdentity ?? randomName();
    const notes = noteKeys(database.name);
    const merged = merge([...records, ...readNotes(notes)], identity);
    if (!merged) return false;
    mergedNotes = notes;
    if (!storedIdentity) store.put(identity, IDENTITY);
    if (records.length === 1 && indexedDB.cmp(records[0], merged) === 0) return false;
    store.delete(files);
    store.put(merged, MERGED);
    return true;
  });
  removeNotes(mergedNotes);
  return hasWritten;
}

/** Adds a record without reading any, for a page or a set that may not live to get them. */
export function appendRecord(database: IDBDatabase, file: Uint8Array): Promise<void> {
  return transact(database, 'readwrite', async (store) => {
    store.add(file, crypto.getRandomValues(new Uint8Array(16)));
    store.transaction.commit();
  });
}
