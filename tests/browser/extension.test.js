// What the ready-made extension stops, and what its warning offers.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unreachable } from '../node/support/blocklist.js';
import { range } from '../node/support/helpers.js';
import { SLOW } from '../node/support/slow.js';
import { buildExtension } from './extension/package.js';
import { BROWSERS, openPopup, startUser } from './extension/user.js';
import { FEEDS, startList, startWeb } from './extension/web.js';
import { until } from './until.js';

const LISTED = /is on your blocklist/;
const MORE_FEEDS = {
  ...FEEDS,
  addresses: ['192.0.2.0/24'],
  scripts: ['ads.example', 'busy.example/trap'],
  rules: [
    '||mixed.example^',
    '@@||mixed.example/ok.js^',
    '||wide.example^',
    '@@||ok.wide.example^',
  ],
};

/** Asks the browser what the tab shows, since a driver can lose a frame that changes process. */
async function hasFrames(user, tab, places) {
  const [address, popup] = [await tab.page.evaluate('location.href'), await openPopup(user)];
  const shown = async (address) => {
    const { id } = (await chrome.tabs.query({})).find(({ url }) => url === address);
    const frames = await chrome.webNavigation.getAllFrames({ tabId: id });
    return frames
      .filter(({ url, errorOccurred }) => url.startsWith('http') && !errorOccurred)
      .map(({ url }) => new URL(url).hostname + new URL(url).pathname)
      .sort();
  };
  await until(() => popup.page.evaluate(shown, address), places);
  await popup.page.close();
}

/** Each test has a new tab on good.example, and a subdomain of bad.example that is new to Chrome. */
const IN_BOTH = {
  async 'a listed page gives way to a warning that names the list and the entry'({ tab }) {
    await tab.opens('bank.example@a.bad.example/login');
    await tab.sees(
      /Acme Guard.*is on your blocklist.*http:\/\/a\.bad\.example:\d+\/login\s+Listed by\s+phishing\s+Matched\s+bad\.example\s/s,
    );
    await tab.clicks('#back');
    await tab.isAt('good.example/');
  },

  async 'going back works for a host that has been met before'({ tab }) {
    for (const path of range(4, 'b.bad.example/')) {
      await tab.opens(path);
      await tab.sees(LISTED);
      await tab.clicks('#back');
      await tab.isAt('good.example/');
    }
  },

  async 'every hop of a redirect is checked'({ tab, web }) {
    await tab.opens('good.example/', {
      to: web.at('c.bad.example/hop', { to: web.at('good.example/end') }),
    });
    await tab.sees(/is on your blocklist.*c\.bad\.example:\d+\/hop/s);
  },

  async 'an address that a script sets is checked, and can be continued to'({ tab }) {
    await tab.runs(`history.pushState(null, '', '/trap')`);
    await tab.sees(/is on your blocklist.*Matched\s+good\.example\/trap/s);
    await tab.chooses('#continue');
    await tab.isAt('good.example/trap');
  },

  async 'a page that loops window.stop() still gives way'({ tab, user }) {
    await tab.runs(`setInterval(() => window.stop()); history.pushState(null, '', '/trap?stop')`);
    await user.findsTab(/is on your blocklist.*trap\?stop/s);
    await until(() => tab.text().catch(() => 'closed'), /^closed$|is on your blocklist/);
  },

  async 'an address that is too long for the warning shows as its host'({ tab, web }) {
    await tab.runs(`location.assign('${web.at('d.bad.example/')}#' + '/'.repeat(900_000))`);
    await tab.sees(/too long.*d\.bad\.example\s+Go back\s+This is a mistake$/s);
    await tab.browses('good.example/');
    await tab.runs(`history.pushState(null, '', '/trap#' + '/'.repeat(900_000))`);
    await tab.sees(/too long.*good\.example\s+Go back/s);
  },

  async 'a listed file behind <a download> is not saved'({ tab, user }) {
    const link = (name) => `<a id=${name} download href=/${name}.exe>${name}</a>`;
    await tab.browses('good.example/', { html: link('file') + link('other') });
    await tab.clicks('#other');
    await until(user.saved, ['good-example-other-exe.dat']);
    await tab.clicks('#file');
    const warning = await user.findsTab(/Listed by\s+malware\s+Matched\s+good\.example\/file\.exe/);
    assert.deepEqual(user.saved(), ['good-example-other-exe.dat']);
    await warning.chooses('#continue');
    await until(user.saved, ['good-example-file-exe.dat', 'good-example-other-exe.dat']);
    if (warning.page !== tab.page) await warning.page.close();
  },

  async 'a link to a file on a listed host is never saved'({ tab, user }) {
    for (const host of range(12, 'files-')) {
      await tab.opens(`${host}.bad.example/setup.exe`);
      await tab.sees(new RegExp(`is on your blocklist.*${host}\\.`, 's'));
      await tab.browses('good.example/');
    }
    // Any of those would have been saved before this one.
    await tab.opens('files.fine.example/last.exe');
    await until(
      () => user.saved().filter((name) => /bad|last|crdownload/.test(name)),
      ['files-fine-example-last-exe.dat'],
    );
  },

  async 'a file that a page makes itself is saved'({ tab, user }) {
    const html = '<a download=made-data.dat href=data:application/octet-stream,1>file</a>';
    await tab.browses('good.example/', { html });
    await tab.runs(`const [link] = document.links;
      link.click();
      link.href = URL.createObjectURL(new Blob(['1']));
      link.download = 'made-blob.dat';
      link.click();`);
    await until(
      () => user.saved().filter((name) => name.startsWith('made')),
      ['made-blob.dat', 'made-data.dat'],
    );
  },

  async 'a listed frame is not left showing, and its page stays'({ tab, user, web }) {
    const frames = ['e.bad.example/', 'fine.example/'].map(
      (place) => `<iframe src=${web.at(place)}></iframe>`,
    );
    await tab.browses('good.example/', { html: frames.join('') });
    await hasFrames(user, tab, ['fine.example/', 'good.example/']);
  },

  async 'a frame that moves to a listed address is emptied'({ tab, user }) {
    await tab.browses('good.example/', { html: '<iframe src=/inner></iframe>' });
    await hasFrames(user, tab, ['good.example/', 'good.example/inner']);
    await tab.runs(`frames[0].history.pushState(null, '', '/trap')`);
    await hasFrames(user, tab, ['good.example/']);
  },

  async 'continuing opens one page, with its own scripts, in one tab'({ tab, user }) {
    await tab.opens('f.bad.example/');
    await tab.sees(LISTED);
    await tab.chooses('#continue');
    await tab.isAt('f.bad.example/');
    assert.equal(await tab.loads('f.bad.example/own.js'), true);

    const other = await user.newTab();
    assert.equal(await other.loads('f.bad.example/own.js'), false);
    await other.opens('f.bad.example/');
    await other.sees(LISTED);
    await other.page.close();
    await tab.opens('f.bad.example/next');
    await tab.sees(LISTED);
  },

  async 'a site is allowed for good, until that is undone in the popup'({ tab, user }) {
    await tab.opens('g.bad.example/');
    await tab.sees(LISTED);
    await tab.chooses('#allow');
    await tab.isAt('g.bad.example/');
    const other = await user.newTab('www.g.bad.example/next');
    assert.equal(await other.loads('g.bad.example/own.js'), true);
    await other.browses('good.example/');

    const popup = await openPopup(user);
    await popup.sees(/Allowed sites\s+g\.bad\.example\s+Remove/);
    await popup.clicks('#sites button');
    await popup.sees(/Allowed sites\s+None/);
    await tab.sees(LISTED);
    await other.opens('g.bad.example/again');
    await other.sees(LISTED);
    await Promise.all([popup.page.close(), other.page.close()]);
  },

  async 'the report is a link, and an address stays text'({ user, web }) {
    const url = web.at('h.bad.example/').concat('<b>x</b>?a=1&matched=2#secret');
    const warning = await user.opensOwn(`warning.html?${new URLSearchParams({ url })}`);
    await warning.sees(/is on your blocklist.*<b>x<\/b>/s);
    const link = new URL(await warning.page.evaluate('report.href'));
    assert.equal(link.origin + link.pathname, 'https://help.example/mistake');
    const facts = {
      team: 'web',
      url: url.replace('#secret', ''),
      matched: 'bad.example',
      lists: 'phishing',
    };
    assert.deepEqual([...link.searchParams], Object.entries(facts));
    assert.deepEqual(
      await warning.page.evaluate(
        `performance.getEntriesByType('resource').filter(({ name }) => name.startsWith('http'))`,
      ),
      [],
    );
    await warning.page.close();
  },

  async 'a site can neither fetch nor frame the warning'({ tab, user, web }) {
    const url = `${user.origin}/warning.html?url=${web.at('i.bad.example/')}`;
    assert.equal(
      await tab.page.evaluate(
        (url) =>
          fetch(url).then(
            () => true,
            () => false,
          ),
        url,
      ),
      false,
    );
    await tab.browses('good.example/', { html: `<iframe src="${url}"></iframe>` });
    const popup = await openPopup(user);
    const pages = await popup.page.evaluate(
      'chrome.extension.getViews().map((view) => view.location.href)',
    );
    assert.deepEqual(
      pages.filter((page) => page.includes('i.bad.example')),
      [],
    );
    await popup.page.close();
  },

  async 'a warning for a page that is not listed opens it'({ user, web }) {
    const warning = await user.opensOwn('popup.html');
    await warning.runs(`location.assign('warning.html?url=${web.at('fine.example/cleared')}')`);
    await warning.isAt('fine.example/cleared');
    await warning.page.close();
  },

  async 'a page that is open when it becomes listed gives way'({ tab, user, list }) {
    await tab.browses('late.example/');
    list.publish({ ...MORE_FEEDS, late: ['late.example'] });
    const popup = await openPopup(user);
    const alarm = await popup.page.evaluate(`chrome.alarms.get('maybeset.refresh')`);
    assert.equal(alarm.periodInMinutes, 30);
    await popup.page.evaluate(`chrome.alarms.create('${alarm.name}', { when: Date.now() })`);
    await tab.sees(/Listed by\s+late/);
    await popup.page.close();
  },

  async 'the request that wakes the worker is checked, with the host down'({ tab, user, list }) {
    list.tamper = unreachable;
    await user.stopWorker();
    await tab.opens('z.bad.example/');
    await tab.sees(/could not be reached.*z\.bad\.example/s);
    await tab.clicks('#back');
    await tab.isAt('good.example/');
    list.tamper = undefined;
  },
};

const IN_ONE = {
  chrome: {
    async 'a confirmed host is blocked before the request, until its entry goes'({
      tab,
      user,
      web,
      list,
    }) {
      await until(() => tab.loads('ads.example/first.js'), false);
      await user.stopWorker();
      assert.equal(await tab.loads('ads.example/second.js'), false);
      await tab.opens('ads.example/second');
      await tab.sees(LISTED);
      assert.equal(web.count('ads.example/second'), 0);

      await tab.browses('good.example/');
      list.publish({ ...MORE_FEEDS, scripts: ['ads.example/?', 'busy.example/trap'] });
      const popup = await openPopup(user);
      await popup.refreshes();
      assert.equal(await tab.loads('ads.example/third.js'), true);
      await popup.page.close();
    },

    async 'a rule blocks no more than the list does'({ tab, web }) {
      for (const place of ['mixed.example/a.js', 'good.example/file.exe']) await tab.loads(place);
      await until(() => tab.loads('wide.example/a.js'), false);
      const lookalike = `ok.wide.example/a.js?from=${web.at('wide.example/')}`;
      for (const place of ['mixed.example/ok.js', 'good.example/a.js', lookalike]) {
        assert.equal(await tab.loads(place), true, place);
      }
    },

    async 'a frame that will not go costs its page'({ tab, web }) {
      const html = `<script>history.pushState(null, '', '/trap'); for (;;);</script>`;
      const frame = `<iframe src="${web.at('busy.example/', { html })}"></iframe>`;
      await tab.opens('good.example/', { html: frame });
      await tab.sees(/is on your blocklist.*busy\.example:\d+\/trap/s);
    },

    async 'a prerendered page is dropped, with no warning until it is opened'({ tab, user }) {
      const popup = await openPopup(user);
      await popup.page.evaluate(`started = [];
        chrome.webNavigation.onCommitted.addListener((page) => {
          if (page.documentLifecycle === 'prerender') started.push(page);
        })`);
      await tab.page.bringToFront();
      const rules = JSON.stringify({ prerender: [{ urls: ['/trap', '/plain'] }] });
      await tab.browses('good.example/', {
        html: `<script type=speculationrules>${rules}</script>`,
      });
      const lives = `Promise.all(started.map(async ({ url, tabId, frameId }) =>
        [new URL(url).pathname, !!(await chrome.webNavigation.getFrame({ tabId, frameId }))]
      )).then(Object.fromEntries)`;
      await until(() => popup.page.evaluate(lives), { '/trap': false, '/plain': true });
      await popup.page.close();
      await tab.isAt('good.example/');
      await tab.opens('good.example/trap');
      await tab.sees(LISTED);
    },

    async 'a download waits for a worker that has to wake'({ tab, user }) {
      const before = user.saved();
      await tab.browses('good.example/', { html: '<a download href=/file.exe?asleep>file</a>' });
      await user.stopWorker();
      await tab.clicks('a');
      const warning = await user.findsTab(/This file was not saved.*asleep/s);
      assert.deepEqual(user.saved(), before);
      await warning.clicks('#back');
      await until(() => warning.page.isClosed(), true);
    },

    async 'a file is not saved if a redirect on its way is listed'({ tab, user, web }) {
      const through = (host, name) => {
        const hop = web.at(`${host}/hop`, { to: web.at(`files.fine.example/${name}.exe`) });
        return { html: `<iframe src="${web.at('good.example/', { to: hop })}"></iframe>` };
      };
      await user.stopWorker();
      await tab.opens('good.example/', through('hop.bad.example', 'hop-listed'));
      await (await user.findsTab(/This file was not saved.*hop\.bad/s)).page.close();
      await tab.opens('good.example/', through('hop.fine.example', 'hop-plain'));
      await until(
        () => user.saved().filter((name) => /hop|crdownload/.test(name)),
        ['files-fine-example-hop-plain-exe.dat'],
      );
    },

    async 'a download in a tab of its own has a warning too'({ tab, user, web }) {
      const before = user.saved();
      const html = `<a target=_blank href=${web.at('blank.bad.example/setup.exe')}>file</a>`;
      await tab.browses('good.example/', { html });
      await user.stopWorker();
      await tab.page.click('a');
      await (await user.findsTab(/is on your blocklist.*blank\.bad/s)).page.close();
      assert.deepEqual(user.saved(), before);
    },

    async 'an address in a listed range gets a rule, and the oldest of 1,000 hosts makes way'({
      user,
    }) {
      const popup = await openPopup(user);
      await popup.page.evaluate(async () => {
        const rules = chrome.declarativeNetRequest;
        const ruleFor = (id, host) => ({
          id,
          action: { type: 'block' },
          condition: { requestDomains: [host] },
        });
        const old = Array.from({ length: 4000 }, (_, i) =>
          ruleFor(2e9 + i, `${i >> 2}.bad.example`),
        );
        const removeRuleIds = (await rules.getDynamicRules()).map(({ id }) => id);
        await rules.updateDynamicRules({
          removeRuleIds,
          addRules: [ruleFor(1, 'own.example'), ...old],
        });
      });
      const hosts = async () => {
        const rules = await popup.page.evaluate('chrome.declarativeNetRequest.getDynamicRules()');
        return [
          ...new Set(
            rules.sort((a, b) => a.id - b.id).map((rule) => rule.condition.requestDomains[0]),
          ),
        ];
      };
      const warning = await user.opensOwn('warning.html?url=http://192.0.2.7/');
      await until(hosts, [
        'own.example',
        ...range(1000, '')
          .slice(1)
          .map((i) => `${i}.bad.example`),
        '192.0.2.7',
      ]);
      await Promise.all([popup.page.close(), warning.page.close()]);
    },

    async 'the warning works by keyboard, but not for a hasty click'({ tab }) {
      await tab.runs(`history.pushState(null, '', '/trap')`);
      await tab.sees(LISTED);
      const focused = () => tab.page.evaluate('document.activeElement.id');
      assert.equal(await focused(), 'back');
      assert.equal(
        await tab.page.evaluate(`choices.open = true; allow.matches(':disabled')`),
        true,
      );
      await tab.page.evaluate('choices.open = false');
      for (const key of ['Tab', 'Tab', 'Enter']) await tab.page.keyboard.press(key);
      await until(() => tab.page.evaluate('allow.disabled'), false);
      for (const key of ['Tab', 'Enter']) await tab.page.keyboard.press(key);
      await tab.isAt('good.example/trap');
    },
  },

  firefox: {
    async 'a listed script does not run'({ tab }) {
      assert.equal(await tab.loads('bad.example/a.js'), false);
      assert.equal(await tab.loads('mixed.example/a.js'), false);
      assert.equal(await tab.loads('mixed.example/ok.js'), true);
    },

    'nothing listed was requested, but for what the user let through'({ web }) {
      const listed = web.requests.filter((place) => /^[\w.-]*bad\.example/.test(place));
      assert.deepEqual(
        listed.filter((place) => !/\b[fg]\.bad\./.test(place)),
        [],
      );
    },
  },
};

/** `npm test` runs one check each of a page, a redirect, a file, a frame and a way past a warning. */
const BASICS = /^(a listed (page|file|frame)|every hop|continuing) /;

// One browser at a time: a command that one test runs would hold up the other's servers.
describe('the extension', () => {
  for (const browserName of BROWSERS) {
    it(`in ${browserName}`, async (t) => {
      const [list, web] = await Promise.all([startList(t, MORE_FEEDS), startWeb(t)]);
      const report = ['--report-url', 'https://help.example/mistake?team=web'];
      const user = await startUser(t, browserName, web, {
        extension: buildExtension(browserName, ...list.options, ...report),
        secure: [new URL(web.at('good.example')).origin, '*.bad.example', '*.fine.example'],
      });
      const popup = await openPopup(user);
      await popup.sees(/Entries: \d+/);
      await popup.page.close();

      for (const [title, check] of Object.entries({ ...IN_BOTH, ...IN_ONE[browserName] })) {
        await t.test(title, BASICS.test(title) ? {} : SLOW, async (t) => {
          const tab = await user.newTab();
          // The extension may have closed it.
          t.after(() => tab.page.close().catch(() => {}));
          await check({ tab, user, web, list });
        });
      }
    });
  }
});
