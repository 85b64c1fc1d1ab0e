import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PAGES } from '../../www/lib/layout.js';
import { inEachBrowser, PHONE } from './site/visitor.js';

/** From 0, which is black, to 255. */
function brightnessOf({ page }) {
  return page.evaluate(() =>
    Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)),
  );
}

/**
 * The controls that Tab does not reach in their order, with a visible focus. Browsers also stop at any
 * box that scrolls, and which boxes do so depends on the fonts that are installed.
 */
async function controlsMissedByTab(page) {
  const [controls, boxes] = await page.evaluate(() => {
    const selector = ':is(a, button, input, select, summary, textarea):not(:disabled)';
    window.toReach = [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility(),
    );
    addEventListener(
      'keyup',
      () => window.toReach[0]?.matches(':focus-visible') && toReach.shift(),
    );
    const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflow);
    return [toReach.length, [...document.querySelectorAll('*')].filter(scrolls).length];
  });
  assert.ok(controls > 0);
  const left = () => page.evaluate(() => window.toReach.map((each) => each.outerHTML));
  for (let presses = 0; presses < controls + boxes && (await left()).length > 0; presses++) {
    await page.keyboard.press('Tab');
  }
  return left();
}

inEachBrowser(
  'every page',
  (visit) => {
    for (const { name, file } of PAGES) {
      it(`${name} fits a phone, and lets Tab reach each control`, async (t) => {
        const tab = await visit(t, file, { viewport: PHONE });
        const { page } = tab;
        await page.waitForNetworkIdle();
        // A download may start late, and a late one shows a button that then goes.
        await tab.sees('main', /^(?!.*(?:Fetching the|has not arrived))/s);
        const width = await page.$eval('html', (html) => [html.scrollWidth, html.clientWidth]);
        assert.equal(width[0], width[1]);
        assert.doesNotMatch((await tab.texts('[data-tone=bad]')).join(), /not load/);
        assert.ok((await brightnessOf(tab)) > 200);

        assert.deepEqual(await controlsMissedByTab(page), []);
      });
    }

    it('has the demos on one line of a phone, and the manual beside the brand', async (t) => {
      const tab = await visit(t, 'blocklist.html', { viewport: PHONE });
      const [brand, ...demos] = await tab.evalAll('header a', (links) =>
        links.map((link) => link.getBoundingClientRect().toJSON()),
      );
      const manual = demos.pop();
      assert.equal(new Set(demos.map(({ top }) => top)).size, 1);
      assert.ok(manual.left > brand.right && manual.bottom <= demos[0].top);
    });
  },
  { slowIn: [] },
);

inEachBrowser(
  'in the dark',
  (visit) => {
    it('every page is dark', async (t) => {
      for (const { file } of PAGES)
        assert.ok((await brightnessOf(await visit(t, file))) < 50, file);
    });
  },
  { isDark: true, slowIn: [] },
);
