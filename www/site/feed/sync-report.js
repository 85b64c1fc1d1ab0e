// What one sync took and what it changed, as an entry of the page's log.

import { element, find } from '../shared/dom.js';
import { counted, grouped } from '../shared/format.js';
import { ARTICLES } from './articles.js';

/** @typedef {import('./history.js').ReadingHistory} ReadingHistory */

/** In the order of the devices. */
const NAMES = ['this device', 'the second device'];

export class SyncReport {
  #devices;
  #before;
  #sent = 0;
  #received = 0;
  #trips = 0;

  /** @param {[ReadingHistory, ReadingHistory]} devices as they are before the sync */
  constructor(devices) {
    this.#devices = devices;
    this.#before = devices.map((device) => ({
      device,
      version: device.seen.version,
      unread: device.seen.unseen(ARTICLES, ({ url }) => url),
      markedUnread: new Set(device.markedUnread),
    }));
  }

  get hasNews() {
    return this.#before.some(({ device, version }) => device.seen.version !== version);
  }

  /**
   * Gives the reply to `message`, and counts both.
   * @param {ReadingHistory} sender
   * @param {Uint8Array} message
   * @param {ReadingHistory} responder
   */
  exchange(sender, message, responder) {
    const reply = responder.seen.respond(message);
    const isFromHere = sender === this.#devices[0];
    this.#sent += (isFromHere ? message : reply).length;
    this.#received += (isFromHere ? reply : message).length;
    this.#trips++;
    return reply;
  }

  /** @param {string} name what the log calls it */
  show(name) {
    const log = find('#syncs');
    const total = `${log.childElementCount + 1}. ${name}: ${counted(this.#sent + this.#received, 'byte')}`;
    const detail = `This device sent ${grouped(this.#sent)} and received ${grouped(this.#received)}, in ${counted(this.#trips, 'round trip')}`;
    const lines = [element('b', {}, total), element('p', { className: 'aside' }, detail)];
    log.prepend(element('li', {}, ...lines, ...this.#arrivals()));
  }

  /** Why each article that the sync has made read is so. */
  #arrivals() {
    return this.#before.flatMap(({ device, unread, markedUnread }, index) => {
      const [here, there] = [NAMES[index], NAMES[1 - index]];
      return unread
        .filter(({ url }) => device.seen.has(url))
        .map(({ url, title }) => {
          if (!markedUnread.has(url)) {
            return element(
              'p',
              { className: 'aside arrival' },
              `“${title}” is now read on ${here}, because ${there} had read it.`,
            );
          }
          const cause = `Marking it unread undid only the reads that ${here} knew of, and ${there} had another.`;
          return element(
            'p',
            { className: 'aside arrival returned' },
            `“${title}” came back as read on ${here}. ${cause}`,
          );
        });
    });
  }
}
