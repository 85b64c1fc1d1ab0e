// What a user does and sees, in either browser.

import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { START } from '../../../scripts/lib/extension-browser.js';
import { until } from '../until.js';
import { newFolder } from './package.js';

export const BROWSERS = Object.keys(START);

class Tab {
  constructor(page, web) {
    Object.assign(this, { page, web });
  }

  text() {
    return this.page.evaluate('document.body.innerText');
  }

  sees(expected) {
    return until(() => this.text(), expected);
  }

  /** Runs a script that may take the page away. */
  runs(script) {
    return this.page.evaluate(`void setTimeout(() => { ${script} })`);
  }

  opens(place, query) {
    return this.runs(`location.assign(${JSON.stringify(this.web.at(place, query))})`);
  }

  isAt(place) {
    return until(() => this.page.evaluate(`document.querySelector('h1').innerText`), place);
  }

  async browses(place, query) {
    const url = this.web.at(place, query);
    await this.page.evaluate('globalThis.isOld = true');
    await this.opens(place, query);
    const script = `!globalThis.isOld && document.readyState === 'complete' && location.href`;
    await until(() => this.page.evaluate(script), url);
  }

  async clicks(selector) {
    const element = `document.querySelector(${JSON.stringify(selector)})`;
    await until(() => this.page.evaluate(`${element}.matches(':disabled')`), false);
    await this.runs(`${element}.click()`);
  }

  /** Takes one of the ways past a warning. */
  async chooses(selector) {
    await this.page.bringToFront();
    await this.clicks('#more');
    await this.clicks(selector);
  }

  /** Whether the script at `place` runs. */
  loads(place) {
    return this.page.evaluate(
      (src) =>
        new Promise((resolve) => {
          const handlers = { onload: () => resolve(true), onerror: () => resolve(false) };
          document.body.append(
            Object.assign(document.createElement('script'), { src, ...handlers }),
          );
        }),
      this.web.at(place),
    );
  }
}

/** Starts a browser until the test `t` ends. `setup` is as for `START`. */
export async function startUser(t, browserName, web, setup) {
  const home = setup.home ?? newFolder();
  const { browser, origin, stopWorker } = await START[browserName]({ ...setup, home });
  t.after(() => browser.close());

  const user = {
    browser,
    origin,
    stopWorker,

    async newTab(place = 'good.example/') {
      const tab = new Tab(await browser.newPage(), web);
      await tab.browses(place);
      return tab;
    },

    async opensOwn(file, origin = user.origin) {
      const tab = new Tab(await browser.newPage(), web);
      // The extension may not be loaded yet, so this can take several tries.
      await until(async () => {
        // Firefox's driver never hears that an extension's page has loaded.
        await tab.page.goto(`${origin}/${file}`, { timeout: 1000 }).catch(() => {});
        return tab.page.evaluate('location.origin');
      }, origin);
      await until(() => tab.page.evaluate('document.readyState'), 'complete');
      return tab;
    },

    /** Opens a private window on `place`, with the help of a `popup` in a normal one. */
    async newPrivateWindow(popup, place) {
      const mark = `private-${randomUUID()}`;
      const url = web.at(place, { html: mark });
      await popup.runs(`chrome.windows.create({ incognito: true, url: '${url}' })`);
      return user.findsTab(new RegExp(mark));
    },

    /** The tab that shows `expected`, which the extension may have opened. */
    async findsTab(expected) {
      let found;
      await until(async () => {
        const tabs = (await browser.pages()).map((page) => new Tab(page, web));
        const texts = await Promise.all(tabs.map((tab) => tab.text().catch(() => '')));
        found = tabs[texts.findIndex((text) => expected.test(text))];
        return found ? 'found' : texts;
      }, 'found');
      return found;
    },

    saved() {
      const folder = join(home, 'downloads');
      return existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : [];
    },
  };
  return user;
}

/** The popup, and through it the toolbar. */
export async function openPopup(user) {
  const popup = await user.opensOwn('popup.html');
  return Object.assign(popup, {
    hasBadge: (text) => until(() => popup.page.evaluate('chrome.action.getBadgeText({})'), text),
    hasTitle: (text) => until(() => popup.page.evaluate('chrome.action.getTitle({})'), text),
    /** Waits until all that follows from it is done. */
    refreshes: () =>
      popup.page.evaluate(`import('./maybeset.js').then((guard) => guard.refreshList())`),
  });
}
