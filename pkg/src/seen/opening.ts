// The first read of a stored set.

import type { Mergeable } from '../core/combine.js';
import { type ErrorCode, MaybesetError } from '../core/errors.js';
import type { Bytes } from '../core/keys.js';
import type { Syncable } from './auto-sync.js';
import type { CopyOptions, SeenSetOptions } from './options.js';
import { foldRecords } from './records.js';

/** @internal What a store needs of a `SeenSet`. None of these is a change that must be stored. */
export interface Storable extends Mergeable, Syncable {
  readonly owner: string | undefined;
  readonly isErased: boolean;
  clone(): this;
  configure(options: SeenSetOptions): this;
  absorb(file: Bytes, takesOptions?: boolean): boolean;
  absorbErasures(file: Bytes): boolean;
  markPending(): void;
  confirm(): void;
  discard(file: Bytes): void;
}

/** @internal */
export interface SetClass<Stored> {
  new (options: SeenSetOptions): Stored;
  fromBytes(bytes: Bytes, options: CopyOptions): Stored;
}

/** @internal What a database held when it was last read or written. */
export interface Snapshot {
  identity: string;
  file: Uint8Array;
}

/**
 * @internal Loads the set in `database` and gives it `options`. A new set is stored at once, so that
 * tabs that open together agree on a random seed.
 */
export async function readStored<Stored extends Storable>(
  type: SetClass<Stored>,
  database: IDBDatabase,
  options: SeenSetOptions,
  blank: Stored,
): Promise<[Stored, Snapshot]> {
  let set = blank;
  let snapshot!: Snapshot;
  await foldRecords(database, ({ files: [first, ...others], identity, isConfirmed }) => {
    if (first) {
      set = type.fromBytes(first, { now: options.now });
      if (isConfirmed) set.confirm();
      // The owner comes last, so that a guest's deletes apply to all that the guest stored.
      set.configure({ ...options, owner: undefined });
      for (const file of others) set.absorb(file);
      set.configure({ owner: options.owner });
      // Merging the empty set changes nothing, but checks the seed.
      if (options.seed !== undefined && options.seed !== 'random') set.absorb(blank.toBytes());
      blank.free();
    }
    const file = set.toBytes();
    snapshot = { identity, file };
    return { file, isConfirmed: !set.pending };
  });
  return [set, snapshot];
}

/** `error`, saying that it is about what is stored, and how to start afresh. */
export function inStoredSet(name: string, error: MaybesetError): MaybesetError {
  const { expected, actual } = error.values ?? {};
  const problems: Partial<Record<ErrorCode, string>> = {
    INCOMPATIBLE:
      error.option === 'owner'
        ? 'has another owner, who has not signed out'
        : `was stored with another seed (${expected}, and not ${actual})`,
    CORRUPT_DATA: 'cannot be read (it is damaged, or is not a maybeset file)',
    WRONG_KIND: `cannot be read (it is of another kind, "${actual}")`,
  };
  const problem = problems[error.code] ?? `cannot be read (${error.message})`;
  const message = `the set "${name}" ${problem}; SeenSet.deleteStored(name) discards it`;
  return new MaybesetError(error.code, message, { cause: error });
}
