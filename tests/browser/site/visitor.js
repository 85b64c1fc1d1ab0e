// What a visitor of the site does and sees, in either browser.

import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import puppeteer from 'puppeteer-core';
import {
  chromiumOptions,
  launchFirefox,
  NO_POPUP_PAGES,
  SANDBOX_ARGS,
} from '../../../scripts/lib/browser.js';
import { SLOW } from '../../node/support/slow.js';
import { until } from '../until.js';
import { startHost } from './host.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 320, height: 640 };
export const MARKUP = '<img src=x><b>bold</b>';

/** Puppeteer drives both, since Playwright drives only its own build of Firefox. */
const LAUNCH = {
  Chromium({ isDark, keepsPages }) {
    const { executablePath, args } = chromiumOptions();
    const scheme = `--blink-settings=preferredColorScheme=${isDark ? 0 : 1}`;
    const cache = keepsPages ? [] : ['--disable-features=BackForwardCache'];
    return puppeteer.launch({
      executablePath,
      args: [...args, ...SANDBOX_ARGS, NO_POPUP_PAGES, scheme, ...cache],
    });
  },
  Firefox({ isDark, keepsPages }) {
    const scheme = { 'layout.css.prefers-color-scheme.content-override': isDark ? 0 : 1 };
    const cache = keepsPages ? {} : { 'browser.sessionhistory.max_total_viewers': 0 };
    // On a busy machine, the driver's tap may last long enough to be a long press, which is no click.
    const taps = { 'ui.click_hold_context_menus.delay': 60_000, 'apz.max_tap_time': 60_000 };
    return launchFirefox({ extraPrefsFirefox: { ...scheme, ...cache, ...taps } });
  },
};

class Tab {
  constructor(page, host) {
    Object.assign(this, { page, host });
  }

  /** Puppeteer's `$$eval` in one message to the browser, where that takes some for each element. */
  evalAll(selector, read, ...rest) {
    const all = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    return this.page.evaluate(`(${read})(${all}, ...${JSON.stringify(rest)})`);
  }

  /** The text of each element that matches, among those that are shown. */
  texts(selector) {
    return this.evalAll(selector, (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.textContent),
    );
  }

  /** Waits for `texts` to equal a list, or for their lines to match a pattern or hold a string. */
  sees(selector, expected, patience) {
    const read = async () => {
      const texts = await this.texts(selector);
      if (Array.isArray(expected)) return texts;
      const text = texts.join('\n');
      return typeof expected === 'string' && text.includes(expected) ? expected : text;
    };
    return until(read, expected, patience);
  }

  /** Waits for a button to be shown and enabled. `name` is its label, or else its text. */
  async button(name) {
    const isIt = (name) =>
      Array.from(document.querySelectorAll('button:enabled')).find(
        (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent.trim()) === name,
      );
    await until(
      async () => (await this.page.evaluate(`!!(${isIt})(${JSON.stringify(name)})`)) && name,
      name,
    );
    return this.page.evaluateHandle(isIt, name);
  }

  async presses(name) {
    await this.page.bringToFront();
    await (await this.button(name)).press('Enter');
  }

  /** Replaces a field's text at one stroke, as pasting does, which `maxlength` would cut. */
  async fills(selector, text) {
    await this.page.bringToFront();
    await this.page.$eval(
      selector,
      (field, text) => {
        field.focus();
        field.select();
        document.execCommand(text ? 'insertText' : 'delete', false, text);
      },
      text,
    );
  }

  /** Puts a value back as a browser may after Back: with no `input` event, and before `pageshow`. */
  restoresField(selector, value) {
    const restore = (field, value) => {
      field.value = value;
      dispatchEvent(new Event('pageshow'));
    };
    return this.page.$eval(selector, restore, value);
  }

  /** What each field that matches holds. */
  values(selector) {
    return this.evalAll(selector, (all) => all.map((each) => each.value));
  }

  /** Goes to another page, and Back. Returns whether the browser had kept this one alive. */
  async leavesAndReturns() {
    const here = await this.page.evaluate(() => location.href);
    await this.#navigates(`window.wasHere = true; location.assign('index.html')`, 'index.html');
    await this.#navigates('history.back()', here);
    return this.page.evaluate(() => window.wasHere === true);
  }

  async reloads() {
    await this.#navigates('location.reload()', await this.page.evaluate(() => location.href));
  }

  /** By script, since the drivers lose track of a page that comes from the back/forward cache. */
  async #navigates(script, url) {
    const state = () => [performance.timeOrigin, document.readyState, location.href];
    const [left] = await this.page.evaluate(state);
    await this.page.evaluate(`void setTimeout(() => { ${script} })`);
    await until(async () => {
      const [started, ...rest] = await this.page.evaluate(state);
      return [started !== left, ...rest];
    }, [true, 'complete', new URL(url, this.host.url).href]);
  }
}

/**
 * Defines the same tests for each browser. They call `visit(t, file, { host, viewport })` for a
 * tab, which fails `t` on an uncaught error, a breach of the policy, or a request off the site.
 * Its option `prepare(tab)` runs before the page loads, and `allowed` matches faults that are expected.
 * `keepsPages` is whether the browser has its back/forward cache. `npm test` skips the browsers
 * that `slowIn` names.
 */
export function inEachBrowser(title, defineTests, options = {}) {
  const { isDark = false, keepsPages = true, slowIn = ['Firefox'] } = options;
  for (const [name, launch] of Object.entries(LAUNCH)) {
    describe(`${title}, in ${name}`, slowIn.includes(name) ? SLOW : {}, () => {
      let browser;
      before(async () => {
        browser = await launch({ isDark, keepsPages });
      });
      after(() => browser?.close());

      defineTests(async (t, file, { host, viewport = DESKTOP, prepare, allowed } = {}) => {
        const tab = new Tab(await browser.newPage(), host ?? (await startHost(t)));
        const faults = watchForFaults(tab);
        t.after(async () => {
          await tab.page.close();
          assert.deepEqual(
            faults.filter((fault) => !allowed?.test(fault)),
            [],
          );
        });
        await tab.page.setViewport(viewport);
        await prepare?.(tab);
        await tab.page.goto(tab.host.url + file);
        return tab;
      });
    });
  }
}

function watchForFaults({ page, host }) {
  const faults = [];
  // Firefox asks for this by itself, for a page that comes from the back/forward cache.
  const favicon = new URL('/favicon.ico', host.url).href;
  const isOfSite = (url) =>
    url.startsWith(host.url) || url === favicon || /^(blob|data):/.test(url);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => isOfSite(request.url()) || faults.push(request.url()));
  return faults;
}
