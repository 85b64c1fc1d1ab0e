// Carries messages between the two devices, where a real app would send them to a server.

import { find } from '../shared/dom.js';
import { withStorage } from '../shared/storage.js';
import { SyncReport } from './sync-report.js';

/** @typedef {import('./history.js').ReadingHistory} ReadingHistory */

/** It is stored, since a tab that synced by itself would do so for every tab. */
const MANUAL_KEY = 'maybeset-feed-manual-sync';

export class Connection {
  #switch = find('#automatic', HTMLInputElement);
  #devices;
  /** @type {SyncReport | undefined} Of the sync that the library is running by itself. */
  #report;

  /** @param {[ReadingHistory, ReadingHistory]} devices */
  constructor(devices) {
    this.#devices = devices;
    this.#restoreSwitch();
    this.#switch.addEventListener('change', () => {
      this.#storeSwitch();
      this.#resume();
    });
    // A page in the back/forward cache misses `storage` events.
    for (const type of ['storage', 'pageshow']) {
      addEventListener(type, () => {
        const wasOn = this.#switch.checked;
        this.#restoreSwitch();
        if (!wasOn) this.#resume();
      });
    }
  }

  /**
   * For the option `sync`. While the switch is off it fails, as it would for a device that is offline.
   * @param {ReadingHistory} sender
   * @param {Uint8Array} message
   */
  carry(sender, message) {
    if (!this.#switch.checked) throw new Error('the devices are not connected');
    if (!this.#report) {
      this.#report = new SyncReport(this.#devices);
      // Replies come at once, so a sync ends within the task that starts it.
      setTimeout(() => this.#endAutomatic());
    }
    return this.#deliver(sender, message, this.#report);
  }

  /**
   * Syncs once, even if the switch is off.
   * @param {string} name what the log calls it
   */
  async syncNow(name) {
    this.#endAutomatic();
    const report = new SyncReport(this.#devices);
    const [first, second] = this.#devices;
    await first.seen.sync((message) => this.#deliver(first, message, report));
    report.show(name);
    // This brings no change, but only a sync of its own clears a set's `pending`.
    await second.seen.sync((message) => first.seen.respond(message));
  }

  /**
   * @param {ReadingHistory} sender
   * @param {Uint8Array} message
   * @param {SyncReport} report
   */
  #deliver(sender, message, report) {
    const [first, second] = this.#devices;
    return report.exchange(sender, message, sender === first ? second : first);
  }

  #endAutomatic() {
    if (this.#report?.hasNews) this.#report.show('Automatic sync');
    this.#report = undefined;
  }

  /** After failures, the library would wait up to five minutes before it tried again. */
  #resume() {
    if (this.#switch.checked) for (const device of this.#devices) device.sync();
  }

  #restoreSwitch() {
    withStorage(() => {
      this.#switch.checked = localStorage.getItem(MANUAL_KEY) === null;
    });
  }

  #storeSwitch() {
    withStorage(() =>
      this.#switch.checked
        ? localStorage.removeItem(MANUAL_KEY)
        : localStorage.setItem(MANUAL_KEY, ''),
    );
  }
}
