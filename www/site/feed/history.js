import { SeenSet } from 'maybeset';
import { kindOf, troubleOf } from './trouble.js';

const THIRTY_DAYS = 30 * 86_400_000;

/** @typedef {(sender: ReadingHistory, message: Uint8Array) => Promise<Uint8Array>} Send */

/**
 * What one device has read. While its storage cannot be read it carries on in memory, and saves
 * that once it can. It fires `change` for the set, and `trouble` when saving fails or recovers.
 */
export class ReadingHistory extends EventTarget {
  /** Is replaced whenever the storage is opened, so do not keep it. */
  seen = this.#watched(new SeenSet({ ttl: THIRTY_DAYS }));
  /** @type {import('./trouble.js').Trouble | undefined} Undefined while saving works. */
  trouble;
  /** @type {Set<string>} The URLs that were marked unread in this page, and are still unread. */
  markedUnread = new Set();
  #name;
  #send;
  #isOpen = false;
  #saving = Promise.resolve();
  /** @type {BroadcastChannel | undefined} */
  #tabs;

  /**
   * @param {string} name under which it is stored
   * @param {Send} send delivers a sync's message to the other device
   */
  constructor(name, send) {
    super();
    this.#name = name;
    this.#send = (/** @type {Uint8Array} */ message) => send(this, message);
  }

  /** @param {string} url */
  markUnread(url) {
    this.seen.delete(url);
    this.markedUnread.add(url);
  }

  /** Syncs now. After a failure the set stays `pending`, which the page shows. */
  sync() {
    return (this.#isOpen ? this.seen.sync() : this.seen.sync(this.#send)).catch(() => {});
  }

  /** Brings the set and its storage into step, opening that if need be. A failure sets `trouble`. */
  save() {
    // One at a time, lest two open the storage.
    this.#saving = this.#saving
      .then(() => this.#store())
      .then(
        () => this.#report(undefined),
        (error) => this.#report(troubleOf(error)),
      );
    return this.#saving;
  }

  /** Looks again first, since another tab may have put a healthy history in its place. */
  async discardIfDamaged() {
    await this.save();
    if (this.trouble !== 'damaged') return;
    // If this fails, the next save says what is still wrong.
    await SeenSet.deleteStored(this.#name).catch(() => {});
    await this.save();
    this.tellTabs();
  }

  /** Sends the set to the other tabs. The library reaches them only while both ends have storage. */
  tellTabs() {
    this.#tabs?.postMessage(this.seen.toBytes());
  }

  async #store() {
    // Made here, where a failure is reported: Firefox refuses it to a site that may store nothing.
    this.#tabs ??= this.#listenToTabs();
    try {
      if (this.#isOpen) return await this.seen.flush();
    } catch (error) {
      const wasDeleted = kindOf(error) === 'DISPOSED';
      if (!wasDeleted && troubleOf(error) !== 'damaged') throw error;
      // Carry on in memory, where another tab that discards the damage cannot empty the set.
      this.#isOpen = false;
      this.#replaceSet(this.seen.clone());
    }
    const stored = await SeenSet.open(this.#name, {
      ttl: THIRTY_DAYS,
      sync: this.#send,
      // A failed sync comes here too. Saving again tells whether the storage is at fault.
      onError: () => this.save(),
      onRecover: () => this.#report(undefined),
    });
    this.#isOpen = true;
    this.#replaceSet(stored.merge(this.seen));
    await stored.flush();
  }

  #listenToTabs() {
    const tabs = new BroadcastChannel(this.#name);
    tabs.addEventListener('message', ({ data }) => {
      const theirs = SeenSet.fromBytes(data);
      this.seen.merge(theirs);
      theirs.free();
      this.save();
    });
    return tabs;
  }

  /** @param {SeenSet} seen */
  #replaceSet(seen) {
    this.seen.free();
    this.seen = this.#watched(seen);
    this.dispatchEvent(new Event('change'));
  }

  /** @param {SeenSet} seen */
  #watched(seen) {
    seen.subscribe(() => {
      for (const url of this.markedUnread) if (seen.has(url)) this.markedUnread.delete(url);
      this.dispatchEvent(new Event('change'));
      // Only a stored set syncs by itself.
      if (!this.#isOpen) this.save().then(() => (this.seen.pending ? this.sync() : undefined));
    });
    return seen;
  }

  /** @param {import('./trouble.js').Trouble | undefined} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event('trouble'));
  }
}
