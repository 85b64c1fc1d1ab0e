import assert from 'node:assert/strict';
import { launchChromium, launchFirefox } from '../../scripts/lib/browser.js';

/** A page in a new Chromium, which fails the test `t` on any uncaught error. */
export async function newPage(t) {
  const browser = await launchChromium();
  const page = await (await browser.newContext()).newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** A page in a new Firefox, which is closed when the test `t` ends. */
export async function firefoxPage(t) {
  const browser = await launchFirefox();
  t.after(() => browser.close());
  return browser.newPage();
}
