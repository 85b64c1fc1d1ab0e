// Keeps a set in step with its records: when to write, when to read, and whom to tell.

import { type Mergeable, mergeInto } from '../core/combine.js';
import { type ErrorCode, MaybesetError } from '../core/errors.js';
import type { Bytes } from '../core/keys.js';
import { checkOptions, functionOption } from '../core/options.js';
import { isNoteKey, removeNotes, writeNote } from './notes.js';
import {
  type ClockOptions,
  SEEN_OPTIONS,
  type SeenSetOptions,
  type StoredSeenSetOptions,
} from './options.js';
import { appendRecord, foldRecords, isSameFile, openRecords, storageName } from './records.js';

/** How long changes gather before they are written together. */
const BATCH_MILLISECONDS = 200;

interface SetClass<Stored> {
  new (options: SeenSetOptions): Stored;
  fromBytes(bytes: Bytes, options: ClockOptions): Stored;
}

/** @internal */
export class Store<Stored extends Mergeable> {
  readonly set: Stored;
  private readonly database: IDBDatabase;
  private readonly channel: BroadcastChannel;
  private readonly load: (file: Bytes) => Stored;
  private readonly onChange: (() => void) | undefined;
  private readonly onError: (error: unknown) => void;
  private readonly listening = new AbortController();
  /** How many changes were made, and how many of them are known to be stored. */
  private changes = 0;
  private saved = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** From `pagehide` on, a timer may never fire. */
  private isLeaving = false;
  /** The key of the note that this page left last. */
  private note: string | undefined;
  /** Whether the database was deleted. Saving again would bring back what the user erased. */
  private isErased = false;
  /** The last write of a set that was freed. */
  private closing: Promise<void> | undefined;

  static async open<Stored extends Mergeable>(
    type: SetClass<Stored>,
    name: string,
    options: StoredSeenSetOptions,
  ): Promise<Store<Stored>> {
    checkOptions(options, [...SEEN_OPTIONS, 'onChange', 'onError']);
    const { onChange, onError, ...settings } = options;
    functionOption('onChange', onChange);
    functionOption('onError', onError);
    const load = (file: Bytes): Stored => type.fromBytes(file, { now: settings.now });

    let set = new type(settings);
    const database = await openRecords(name);
    try {
      // A new set is stored at once, so that tabs that open together agree on a random seed.
      await foldRecords(database, (records) => {
        if (records.length > 0) {
          set = load(records[0] as Bytes);
          const seed = settings.seed === 'random' ? set.info().seed : settings.seed;
          absorb(set, new type({ ...settings, seed }));
        }
        for (const record of records.slice(1)) absorb(set, load(record));
        return set.toBytes();
      });
    } catch (error) {
      database.close();
      throw error instanceof MaybesetError ? inStoredSet(name, error) : error;
    }
    return new Store(set, database, new BroadcastChannel(storageName(name)), load, options);
  }

  private constructor(
    set: Stored,
    database: IDBDatabase,
    channel: BroadcastChannel,
    load: (file: Bytes) => Stored,
    { onChange, onError = (error) => reportError(error) }: StoredSeenSetOptions,
  ) {
    this.set = set;
    this.database = database;
    this.channel = channel;
    this.load = load;
    this.onChange = onChange;
    this.onError = onError;
    this.listen();
    // Another tab may have written before the channel was open.
    this.catchUp();
  }

  /** Call this just before the set changes. */
  noteChange(): void {
    const change = ++this.changes;
    this.timer ??= setTimeout(() => this.catchUp(), BATCH_MILLISECONDS);
    if (!this.isLeaving) return;
    queueMicrotask(() => change === this.changes && !this.closing && this.rescue());
  }

  /** Takes in what is stored, and stores what is not. */
  async flush(): Promise<void> {
    this.stopTimer();
    this.checkNotErased();
    let covered = 0;
    const hasWritten = await foldRecords(this.database, (records) => {
      if (this.closing) return undefined;
      covered = this.changes;
      return this.takeIn(records);
    });
    // Tabs would wake each other for ever if they announced writes that hold no change of theirs.
    if (hasWritten && covered > this.saved) this.announce();
    this.saved = Math.max(this.saved, covered);
    await this.closing;
  }

  /** Starts a last write, and lets go of the database and the page. */
  close(): void {
    this.stopTimer();
    this.listening.abort();
    this.closing = this.append();
    this.inBackground(this.closing.finally(() => this.channel.close()));
    this.database.close();
  }

  private listen(): void {
    const options = { signal: this.listening.signal };
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key && newValue && isNoteKey(key, this.database.name)) this.catchUp();
    };
    // A page that was frozen may have missed announcements.
    const onVisibility = (): void => (document.hidden ? this.rescue() : this.catchUp());
    const onTransition = ({ type }: Event): void => {
      this.isLeaving = type === 'pagehide';
      if (this.isLeaving) this.rescue();
    };
    const onErased = (): void => {
      this.isErased = true;
    };
    this.channel.addEventListener('message', () => this.catchUp(), options);
    addEventListener('storage', onStorage, options);
    addEventListener('visibilitychange', onVisibility, options);
    addEventListener('pagehide', onTransition, options);
    addEventListener('pageshow', onTransition, options);
    this.database.addEventListener('versionchange', onErased, options);
    this.database.addEventListener('close', onErased, options);
  }

  private catchUp(): void {
    this.inBackground(this.flush());
  }

  private rescue(): void {
    this.inBackground(this.append());
  }

  /** Merges `records` into the set, and returns its file. */
  private takeIn(records: Bytes[]): Uint8Array<ArrayBuffer> {
    const before = this.set.toBytes();
    for (const record of records) absorb(this.set, this.load(record));
    const after = this.set.toBytes();
    if (!isSameFile(before, after)) this.inBackground(Promise.resolve().then(this.onChange));
    return after;
  }

  /** Saves without waiting for a read. The record may not outlive the page, nor the note fit. */
  private async append(): Promise<void> {
    const { changes } = this;
    if (changes === this.saved) return;
    this.checkNotErased();
    const file = this.set.toBytes();
    const note = writeNote(this.database.name, file, this.note);
    this.note = note ?? this.note;
    await appendRecord(this.database, file);
    if (note) removeNotes([note]);
    this.saved = Math.max(this.saved, changes);
    this.announce();
  }

  private checkNotErased(): void {
    if (!this.isErased) return;
    const remedy = 'to keep what is in memory, open it again and merge this set into that one';
    throw new MaybesetError(
      'DISPOSED',
      `the stored set was erased, or closed by the browser; ${remedy}`,
    );
  }

  private announce(): void {
    this.channel.postMessage(null);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private inBackground(work: Promise<unknown>): void {
    work.catch(this.onError);
  }
}

/** `error`, saying that it is about what is stored, and how to start afresh. */
function inStoredSet(name: string, error: MaybesetError): MaybesetError {
  const { subject, expected, actual } = error.values ?? {};
  const problems: Partial<Record<ErrorCode, string>> = {
    INCOMPATIBLE: `was stored with other options (they differ in ${subject}: ${expected} stored, and ${actual} now)`,
    CORRUPT_DATA: 'cannot be read (it is damaged, or is not a maybeset file)',
    WRONG_KIND: `cannot be read (it is of another kind, "${subject}")`,
  };
  const problem = problems[error.code] ?? `cannot be read (${error.message})`;
  const message = `the set "${name}" ${problem}; SeenSet.deleteStored(name) discards it`;
  return new MaybesetError(error.code, message, { cause: error });
}

/** Merges and frees `other`. Unlike `merge`, this is no change that `set` must store. */
function absorb(set: Mergeable, other: Mergeable): void {
  try {
    mergeInto(set, other);
  } finally {
    other.free();
  }
}
