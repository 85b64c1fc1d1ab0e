// What a page says when its own script does not come.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PAGES } from '../../www/lib/layout.js';
import { fail } from './site/host.js';
import { inEachBrowser } from './site/visitor.js';
import { until } from './until.js';

// biome-ignore lint/performance/useDomNodeTextContent: it must leave out what a style withholds
const shown = ({ page }) => page.$eval('main', (main) => main.innerText);
const isNoticeGone = ({ page }) => page.evaluate(() => !document.querySelector('#not-loaded'));

inEachBrowser('a page whose script answers 503', (visit) => {
  for (const { name, file } of PAGES) {
    it(`says that it did not load, and can be tried again: ${name}`, async (t) => {
      const prepare = ({ host }) => {
        host.faults = { [`${name}/main.js`]: fail };
      };
      // Firefox reports the error page as the page's own error.
      const tab = await visit(t, file, { prepare, allowed: /^Loading module .* was blocked/ });
      await until(() => shown(tab), /^This page did not load/);
      assert.doesNotMatch(await shown(tab), /Fetching|Opening/);

      tab.host.faults = {};
      await Promise.all([tab.page.waitForNavigation(), tab.page.click('#not-loaded a')]);
      await until(() => isNoticeGone(tab), true);
    });
  }
});
