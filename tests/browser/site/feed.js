// A reader of the Feed page, with a mouse or a finger, and the faults of their browser's storage.

import { until } from '../until.js';
import { DESKTOP, PHONE } from './visitor.js';

export const TOUCH_PHONE = { ...PHONE, hasTouch: true };

class Reader {
  constructor(tab, viewport) {
    Object.assign(this, { tab, page: tab.page, host: tab.host, viewport });
  }

  /** Waits for the page, and stops its events' clock: a slow machine must not split a double press. */
  async arrives() {
    await this.tab.button('Sync now');
    await this.page.evaluate(() => {
      globalThis.eventTime = 0;
      const times = new WeakMap();
      addEventListener('click', (click) => times.set(click, eventTime), { capture: true });
      Object.defineProperty(Event.prototype, 'timeStamp', {
        get() {
          return times.get(this) ?? eventTime;
        },
      });
    });
    return this;
  }

  async reloads() {
    await this.page.reload();
    await this.arrives();
  }

  /** By script, so that it neither scrolls nor counts as the first half of a double press. */
  setsAutomatic(isOn) {
    return this.page.$eval('#automatic', (box, isOn) => box.checked === isOn || box.click(), isOn);
  }

  pauses() {
    return this.page.evaluate('eventTime += 1000');
  }

  /** Scrolls to a button in `scope`, and gives its middle. */
  async aimsAt(name, scope = 'main') {
    await this.page.bringToFront();
    const locate = (buttons, name) => {
      const button = buttons.find(
        (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === name,
      );
      button?.scrollIntoView({ block: 'nearest' });
      const box = button?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    let point;
    await until(async () => {
      point = await this.tab.evalAll(`${scope} button`, locate, name);
      return point && name;
    }, name);
    return point;
  }

  /** Where a dialog's button lies depends on the screen, so this moves one to the worst place. */
  movesButton(selector, point) {
    const move = (button, { x, y }) => {
      const place = { left: `${x}px`, top: `${y}px`, translate: '-50% -50%' };
      Object.assign(button.style, { position: 'fixed', ...place });
    };
    return this.page.$eval(selector, move, point);
  }

  /** Presses with no pause after the last press. */
  async pressesAt({ x, y }, count = 1) {
    if (!this.viewport.hasTouch) return this.page.mouse.click(x, y, { count });
    // A tap's click follows it later, and a browser may drop it if another tap starts meanwhile.
    for (let tap = 0; tap < count; tap++) {
      await this.page.evaluate(() => {
        globalThis.hasClicked = false;
        const note = () => Object.assign(globalThis, { hasClicked: true });
        addEventListener('click', note, { capture: true, once: true });
      });
      await this.page.touchscreen.tap(x, y);
      await until(() => this.page.evaluate('hasClicked'), true);
    }
  }

  async presses(name, scope, count) {
    const point = await this.aimsAt(name, scope);
    await this.pauses();
    await this.pressesAt(point, count);
    return point;
  }

  async reads(titles, device = '#first') {
    for (const title of titles) {
      await this.presses(`Read: ${title}`, device);
      await this.presses('Back to the feed');
    }
  }

  seesRead(titles, device = '#first') {
    return this.tab.sees(`${device} .read span`, titles);
  }

  /** The first device's stored file, once `bytes`, if given, have replaced it. */
  storedFile(bytes) {
    return this.page.evaluate(async (bytes) => {
      const when = (target, type) => new Promise((done) => target.addEventListener(type, done));
      const opening = indexedDB.open('maybeset-seen:feed');
      await when(opening, 'success');
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      if (bytes) store.put(Uint8Array.from(bytes), 'set');
      const reading = store.get('set');
      await when(transaction, 'complete');
      opening.result.close();
      return Array.from(reading.result);
    }, bytes);
  }
}

/** Unless `isAutomatic`, the reader turns automatic sync off, so that the devices stay apart. */
export async function openFeed(visit, t, { host, viewport = DESKTOP, isAutomatic = false } = {}) {
  const reader = await new Reader(
    await visit(t, 'feed.html', { host, viewport }),
    viewport,
  ).arrives();
  if (!isAutomatic) await reader.setsAutomatic(false);
  return reader;
}

/** Runs in a page: makes a method of IndexedDB throw an error named `name`, until `mend()`. */
export function breakStorage(type, method, name) {
  const { prototype } = globalThis[type];
  const working = prototype[method];
  prototype[method] = () => {
    throw new DOMException(`Failed to execute '${method}' on '${type}'`, name);
  };
  globalThis.mend = () => {
    prototype[method] = working;
  };
}
