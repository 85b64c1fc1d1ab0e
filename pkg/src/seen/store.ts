// Keeps a set in step with its records: when to write, when to read, and whom to tell.

import { MaybesetError } from '../core/errors.js';
import { checkOptions, functionOption } from '../core/options.js';
import { AutoSync, syncOption } from './auto-sync.js';
import { Channel } from './channel.js';
import { Connection } from './connection.js';
import { KeptErasures } from './kept-erasures.js';
import { isNoteKey, randomName, removeNotes, writeNote } from './notes.js';
import { inStoredSet, readStored, type SetClass, type Snapshot, type Storable } from './opening.js';
import { SEEN_OPTIONS, type StoredSeenSetOptions } from './options.js';
import { appendRecord, foldRecords, openRecords, type Records } from './records.js';
import { TabLock } from './tab-lock.js';

/** How long changes gather before they are written together. */
const BATCH_MILLISECONDS = 200;
/**
 * A page comes back from the back/forward cache before the one that it replaces has released its lock.
 * Chromium would evict that one if the lock were asked for meanwhile.
 */
const HANDOVER_MILLISECONDS = 500;

/** @internal */
export class Store<Stored extends Storable> {
  readonly autoSync: AutoSync | undefined;
  private readonly name: string;
  private readonly connection: Connection;
  private readonly channel: Channel;
  private readonly listening = new AbortController();
  /** How many changes were made, and how many of them are known to be stored. */
  private changes = 0;
  private saved = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** From `pagehide` on, a timer may never fire. */
  private isLeaving = false;
  /** Whether the page is entering the back/forward cache, or is in it. */
  private isCached = false;
  /** The key of the note that this page left last. */
  private note: string | undefined;
  /** Whether the database was deleted. Saving again would bring it back. */
  private isDeleted = false;
  /** Whether a read or write has failed, and no `flush` has succeeded since. */
  private isFailing = false;
  /** The last write of a set that was freed. */
  private closing: Promise<void> | undefined;

  static async open<Stored extends Storable>(
    type: SetClass<Stored>,
    name: string,
    options: StoredSeenSetOptions,
  ): Promise<Store<Stored>> {
    checkOptions(options, [...SEEN_OPTIONS, 'sync', 'onChange', 'onError', 'onRecover']);
    const { sync, onChange, onError, onRecover, ...settings } = options;
    functionOption('onChange', onChange);
    functionOption('onError', onError);
    functionOption('onRecover', onRecover);
    const target = syncOption(sync);
    const blank = new type(settings);
    const database = await openRecords(name);
    const tab = new TabLock(database.name);
    try {
      // The lock comes first, so that the read has all that its last holder wrote.
      await tab.take();
      const kept = await KeptErasures.load(name);
      const [set, snapshot] = await readStored(type, database, settings, blank);
      return new Store(set, snapshot, tab, kept, database, { ...options, sync: target });
    } catch (error) {
      tab.release();
      database.close();
      const isInSet = error instanceof MaybesetError && error.code !== 'STORAGE_BLOCKED';
      throw isInSet ? inStoredSet(name, error) : error;
    }
  }

  private constructor(
    readonly set: Stored,
    private snapshot: Snapshot,
    private readonly tab: TabLock,
    private readonly kept: KeptErasures,
    database: IDBDatabase,
    private readonly options: StoredSeenSetOptions,
  ) {
    this.name = database.name;
    this.connection = new Connection(database);
    this.channel = new Channel(this.name, () => this.catchUp());
    this.nameDevice();
    this.restoreErasure();
    this.listen();
    // The options may be new to other tabs, and one may have written before the channel was open.
    this.channel.announce();
    this.catchUp();
    this.autoSync = options.sync
      ? new AutoSync(set, options.sync, {
          lockName: `${this.name}#sync`,
          closed: this.listening.signal,
          catchUp: () => this.catchUp(),
          inBackground: (work) => this.inBackground(work),
        })
      : undefined;
  }

  /** Call this after each change to the set. */
  noteChange(): void {
    this.restoreErasure();
    const change = ++this.changes;
    this.timer ??= setTimeout(() => this.catchUp(), BATCH_MILLISECONDS);
    if (!this.isLeaving) return;
    queueMicrotask(() => change === this.changes && !this.closing && this.rescue());
  }

  /** Takes in what is stored, and stores what is not. */
  async flush(): Promise<void> {
    this.stopTimer();
    this.checkNotDeleted();
    let covered = 0;
    let snapshot = this.snapshot;
    let isConfirmed = false;
    const isNewlyConfirmed = await this.useDatabase((database) =>
      foldRecords(database, (records) => {
        // Clearing the site's data signs its user out, and the next person needs an empty database.
        const isCleared = records.identity !== this.snapshot.identity;
        if (isCleared && !this.closing && this.set.owner !== undefined) this.end();
        if (this.closing || this.isDeleted) return undefined;
        this.takeIn(records);
        covered = this.changes;
        const file = this.set.toBytes();
        snapshot = { identity: records.identity, file };
        isConfirmed = !this.set.pending;
        return { file, isConfirmed };
      }),
    );
    if (covered >= this.saved) this.snapshot = snapshot;
    // Tabs would wake each other for ever if they announced writes that hold no change of theirs.
    if (isNewlyConfirmed || covered > this.saved) this.channel.announce();
    this.saved = Math.max(this.saved, covered);
    this.noteRecovery();
    if (isConfirmed) await this.kept.forgetRestored();
    await this.closing;
  }

  /** A `flush` whose error goes to `onError`. */
  catchUp(): Promise<void> {
    return this.listening.signal.aborted ? Promise.resolve() : this.inBackground(this.flush());
  }

  /** Starts a last write, and lets go of the database and the page. */
  close(): void {
    this.stopListening();
    this.closing = this.append();
    this.inBackground(this.closing.finally(() => this.connection.close()));
  }

  checkNotDeleted(): void {
    if (!this.isDeleted) return;
    throw new MaybesetError('DISPOSED', 'the stored set was deleted; open it again for a new one');
  }

  private listen(): void {
    const options = { signal: this.listening.signal };
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key && newValue && isNoteKey(key, this.name)) this.catchUp();
    };
    // A page that was frozen may have missed announcements.
    const onVisibility = (): unknown => (document.hidden ? this.rescue() : this.catchUp());
    const onHide = ({ persisted }: PageTransitionEvent): void => {
      [this.isLeaving, this.isCached] = [true, persisted];
      this.rescue();
      this.tab.release();
      // A message to an open channel would evict the page from the back/forward cache.
      this.channel.close();
    };
    const onShow = (): void => {
      if (!this.isLeaving) return;
      this.isLeaving = this.isCached = false;
      this.channel.open();
      // Another page may have its number by now.
      this.nameDevice();
      this.catchUp();
      const taking = this.tab.take(HANDOVER_MILLISECONDS);
      this.inBackground(taking.then(() => (this.isLeaving ? undefined : this.catchUp())));
    };
    addEventListener('storage', onStorage, options);
    addEventListener('visibilitychange', onVisibility, options);
    addEventListener('pagehide', onHide, options);
    addEventListener('pageshow', onShow, options);
    this.connection.onLost = () => this.catchUp();
    this.connection.onDeleted = () => this.end();
  }

  /** Empties the set, so that a tab which is still open after a logout has nothing to show or send. */
  private end(): void {
    this.isDeleted = true;
    if (this.closing) return;
    this.stopListening();
    this.connection.close();
    this.set.discard(this.set.toBytes());
    this.set.confirm();
    this.report(this.options.onChange);
  }

  private rescue(): void {
    this.inBackground(this.append());
  }

  private takeIn({ files, identity, isConfirmed }: Records): void {
    // A guest has cleared the site's data, and would not want it written again.
    let hasChanged = identity !== this.snapshot.identity;
    if (hasChanged) this.set.discard(this.snapshot.file);
    this.snapshot = { ...this.snapshot, identity };
    for (const [index, file] of files.entries()) {
      if (!this.set.absorb(file, index === 0)) continue;
      hasChanged = true;
      if (!isConfirmed) this.set.markPending();
    }
    // Another tab has synced all that this one has stored.
    if (isConfirmed && this.changes === this.saved) this.set.confirm();
    this.restoreErasure();
    if (this.tab.number !== undefined) this.nameDevice();
    if (hasChanged) this.report(this.options.onChange);
  }

  /** The owner may be known from the start, or only from a sync or another tab. */
  private restoreErasure(): void {
    if (!this.kept.restoreTo(this.set)) return;
    this.set.markPending();
    this.changes++;
  }

  private nameDevice(): void {
    const { number } = this.tab;
    const name = this.options.device ?? this.snapshot.identity;
    const device = number === 0 ? name : `${name}#${number ?? randomName()}`;
    this.set.configure({ device });
  }

  /**
   * Saves without waiting for a read. It writes both a database record, which a closing page may not
   * finish, and a note in localStorage. If the set does not fit there, the note has only its changes.
   */
  private async append(): Promise<void> {
    const { changes } = this;
    if (changes === this.saved || this.isDeleted) return;
    const file = this.set.toBytes();
    const note =
      writeNote(this.name, file, this.note) ?? writeNote(this.name, this.unsavedPart(), this.note);
    this.note = note ?? this.note;
    // A cached page whose transaction keeps another page waiting is evicted, and the note is enough.
    if (note && this.isCached) return;
    await this.useDatabase((database) => appendRecord(database, file));
    if (note) removeNotes([note]);
    if (changes > this.saved) this.snapshot = { ...this.snapshot, file };
    this.saved = Math.max(this.saved, changes);
    this.channel.announce();
  }

  /** A file of what the database lacks. Merging it with the stored set gives the whole set. */
  private unsavedPart(): Uint8Array {
    const part = this.set.clone();
    try {
      part.discard(this.snapshot.file);
      return part.toBytes();
    } finally {
      part.free();
    }
  }

  private async useDatabase<Result>(
    work: (database: IDBDatabase) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await this.connection.use(work);
    } catch (error) {
      this.isFailing = true;
      throw error;
    }
  }

  /** Only a `flush` proves it: an `append` succeeds even beside damaged records. */
  private noteRecovery(): void {
    if (!this.isFailing || this.closing || this.isDeleted) return;
    this.isFailing = false;
    this.report(this.options.onRecover);
  }

  private report(listener: (() => void) | undefined): void {
    this.inBackground(Promise.resolve().then(listener));
  }

  private stopListening(): void {
    this.stopTimer();
    this.listening.abort();
    this.channel.close();
    this.tab.release();
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private inBackground(work: Promise<unknown>): Promise<void> {
    return work.then(() => {}, this.options.onError ?? ((error) => reportError(error)));
  }
}
