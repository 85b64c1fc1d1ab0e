// An erasure that no sync has confirmed must outlast `deleteStored`, or the next sign-in would bring
// the history back. It waits in a database of its own, as an empty set under the name of its owner.

import { openDatabase, resultOf, transactOnce } from '../core/database.js';
import { MaybesetError } from '../core/errors.js';
import type { Bytes } from '../core/keys.js';
import type { SetClass, Storable } from './opening.js';
import { deleteRecords, foldRecords, openRecords } from './records.js';

const databaseFor = (name: string): string => `maybeset-erased:${name}`;

/** @internal Deletes the stored set `name`, but keeps its erasure if it has an owner and may be unsynced. */
export async function deleteButErasure(type: SetClass<Storable>, name: string): Promise<void> {
  const files = await unconfirmedFiles(name);
  const erasure = new type({});
  async function keep(): Promise<void> {
    const { owner } = erasure;
    if (owner === undefined || !erasure.isErased) return;
    await transactOnce(openDatabase(databaseFor(name)), 'readwrite', async (store) => {
      const earlier = await resultOf(store.get(owner));
      if (earlier) absorbUnlessDamaged(erasure, earlier);
      store.put(erasure.toBytes(), owner);
    });
  }
  try {
    for (const file of files) absorbUnlessDamaged(erasure, file);
    // The history must go even if storage is full, and deleting it makes room.
    const isKept = await keep().then(
      () => true,
      () => false,
    );
    await deleteRecords(name);
    if (!isKept) await keep();
  } finally {
    erasure.free();
  }
}

/** @internal The erasures that were kept for one name when a set was opened. */
export class KeptErasures {
  private restored: [owner: string, file: Uint8Array] | undefined;

  static async load(name: string): Promise<KeptErasures> {
    const files = new Map<unknown, Uint8Array>();
    // Opening would create the database, which most sites never need. Firefox lists them from 126 on.
    const databases = await indexedDB.databases?.();
    if (databases?.some((each) => each.name === databaseFor(name)) ?? true) {
      await transactOnce(openDatabase(databaseFor(name)), 'readwrite', async (store) => {
        for (const owner of await resultOf(store.getAllKeys())) {
          files.set(owner, await resultOf(store.get(owner)));
        }
      });
    }
    return new KeptErasures(name, files);
  }

  private constructor(
    private readonly name: string,
    private readonly files: Map<unknown, Uint8Array>,
  ) {}

  /** Applies the erasure of the owner of `set`, once it has one. Says whether that changed it. */
  restoreTo(set: Storable): boolean {
    const owner = this.files.size > 0 ? set.owner : undefined;
    if (owner === undefined) return false;
    const file = this.files.get(owner);
    this.files.clear();
    if (!file) return false;
    this.restored = [owner, file];
    return absorbUnlessDamaged(set, file);
  }

  /** Call this once a sync has confirmed the set. An erasure that was kept since then stays. */
  async forgetRestored(): Promise<void> {
    if (!this.restored) return;
    const [owner, file] = this.restored;
    this.restored = undefined;
    await transactOnce(openDatabase(databaseFor(this.name)), 'readwrite', async (store) => {
      const kept = await resultOf(store.get(owner));
      if (kept && indexedDB.cmp(kept, file) === 0) store.delete(owner);
    });
  }
}

/** None if the database cannot be read, since it must be possible to delete it all the same. */
async function unconfirmedFiles(name: string): Promise<Bytes[]> {
  let found: Bytes[] = [];
  const opening = openRecords(name);
  try {
    const database = await opening;
    await foldRecords(database, ({ files, isConfirmed }) => {
      if (!isConfirmed) found = files;
      return undefined;
    }).finally(() => database.close());
  } catch (error) {
    if (error instanceof MaybesetError && error.code === 'STORAGE_BLOCKED') throw error;
  }
  return found;
}

function absorbUnlessDamaged(set: Storable, file: Bytes): boolean {
  try {
    return set.absorbErasures(file);
  } catch (error) {
    if (error instanceof MaybesetError) return false;
    throw error;
  }
}
