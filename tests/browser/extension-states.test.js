// The extension before its first download, in private windows, and with a list that has failed closed.

import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { unreachable } from '../node/support/blocklist.js';
import { SLOW } from '../node/support/slow.js';
import { buildExtension } from './extension/package.js';
import { BROWSERS, openPopup, startUser } from './extension/user.js';
import { FEEDS, startList, startWeb } from './extension/web.js';
import { until } from './until.js';

const LISTED = /is on your blocklist/;
const UNCONFIRMED = /very likely on your blocklist/;
const LATER_FEEDS = { ...FEEDS, late: ['late.example'] };

/** One browser goes through these in order, since starting one takes seconds. */
const STEPS = {
  async 'starts from its snapshot, with the host down'({ user, popup }) {
    await popup.sees(/Entries: 3.*could not be downloaded/s);
    const tab = await user.newTab();
    await tab.opens('bad.example/');
    await tab.sees(UNCONFIRMED);
    await tab.page.close();
  },

  async 'guards a private window too'({ user, popup }) {
    const tab = await user.newPrivateWindow(popup, 'good.example/');
    await tab.opens('bad.example/');
    await tab.sees(UNCONFIRMED);
    await tab.page.close();
  },

  async 'updates in a later private session, and never goes back'({ user, popup, list }) {
    list.publish(LATER_FEEDS);
    list.tamper = undefined;
    await popup.refreshes();
    const tab = await user.newPrivateWindow(popup, 'good.example/');
    await tab.opens('late.example/');
    await tab.sees(/Listed by\s+late/);
    await tab.page.close();

    list.tamper = unreachable;
    await user.stopWorker();
    await popup.refreshes();
    await popup.sees(/Entries: 4.*could not be downloaded/s);
    list.tamper = undefined;
  },

  async 'allows a site in private windows alone, until they close'({ user, popup, web }) {
    // In Chrome, this gives the host a rule, which applies in private windows too.
    const normal = await user.newTab();
    await until(() => normal.loads('own.bad.example/a.js'), false);

    const first = await user.newPrivateWindow(popup, 'good.example/');
    await first.opens('own.bad.example/');
    await first.sees(LISTED);
    await until(() => first.page.evaluate('allow.textContent'), /until the private windows close/);
    await first.chooses('#allow');
    await first.isAt('own.bad.example/');
    const second = await user.newPrivateWindow(popup, 'own.bad.example/next');
    await first.page.close();
    await user.stopWorker();
    await second.browses('own.bad.example/again');
    assert.equal(await second.loads('own.bad.example/b.js'), true);

    assert.equal(await normal.loads('own.bad.example/normal.js'), false);
    assert.equal(web.count('own.bad.example/normal.js'), 0);
    await normal.opens('own.bad.example/');
    await normal.sees(LISTED);
    await popup.sees(/Allowed sites\s+None/);
    const stored = await popup.page.evaluate('chrome.storage.local.get()');
    assert.doesNotMatch(JSON.stringify(stored), /bad\.example/);

    await Promise.all([second.page.close(), normal.page.close()]);
    const later = await user.newPrivateWindow(popup, 'good.example/');
    await later.opens('own.bad.example/');
    await later.sees(LISTED);
    await later.page.close();
  },

  async 'calls nothing safe once a list has failed closed'({ user, popup, list, browserName }) {
    const tab = await user.newTab();
    const open = await user.newTab('open.example/');
    list.publish(LATER_FEEDS, { flags: ['--fail-closed', '--expires', '1s'] });
    await popup.refreshes();
    await popup.sees(/Every site is blocked/);
    const alarm = await popup.page.evaluate(`chrome.alarms.get('maybeset.refresh')`);
    assert.equal(alarm.periodInMinutes, 0.5);

    list.asked();
    await tab.opens('fine.example/');
    await tab.sees(/blocklist has expired.*cannot be checked.*fine\.example/s);
    assert.ok(list.asked().includes('manifest'));
    await popup.hasBadge('!');
    await popup.refreshes();
    await open.isAt('open.example/');
    if (browserName === 'chrome') {
      const rules = await popup.page.evaluate('chrome.declarativeNetRequest.getDynamicRules()');
      const hosts = new Set(rules.flatMap(({ condition }) => condition.requestDomains));
      assert.deepEqual([...hosts], ['own.bad.example']);
    }

    list.publish(LATER_FEEDS, { flags: ['--expires', '1h'] });
    await user.stopWorker();
    await tab.runs('location.reload()');
    await tab.isAt('fine.example/');
    const period = `chrome.alarms.get('maybeset.refresh').then((alarm) => alarm.periodInMinutes)`;
    await until(() => popup.page.evaluate(period), 15);
  },
};

async function checkSteps(t, browserName) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  list.tamper = unreachable;
  const extension = buildExtension(browserName, ...list.options);
  const user = await startUser(t, browserName, web, { extension });
  const popup = await openPopup(user);
  for (const [title, step] of Object.entries(STEPS)) {
    await t.test(title, () => step({ user, popup, list, web, browserName }));
  }
}

/** `setup(list, extension)` gives the browser's settings, in which the snapshot must not be used. */
async function checkUnused(t, setup) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  list.tamper = unreachable;
  const extension = buildExtension('chrome', ...list.options);
  const user = await startUser(t, 'chrome', web, { extension, ...setup(list, extension) });
  await (await openPopup(user)).sees(/no list yet.*could not be downloaded/s);
}

// One browser at a time: a command that one test runs would hold up the other's servers.
describe('the extension', SLOW, () => {
  for (const browserName of BROWSERS) it(`in ${browserName}`, (t) => checkSteps(t, browserName));

  it('does not use its snapshot for the address that a policy sets', (t) =>
    checkUnused(t, (list) => ({ policy: { list: `${list.origin}/other/lists` } })));

  it('does not use a snapshot that another key has signed', async (t) => {
    const forged = buildExtension('chrome', ...(await startList(t)).options);
    await checkUnused(t, (_, extension) => {
      for (const file of ['snapshot/version.json', 'snapshot/base.mset']) {
        copyFileSync(join(forged, file), join(extension, file));
      }
    });
  });
});
