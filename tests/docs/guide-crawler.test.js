import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { serve } from '../node/support/helpers.js';
import { SLOW } from '../node/support/slow.js';
import { follow } from './guide.js';

const KILLER = new URL('../node/support/stop-at-step.js', import.meta.url).href;

/** Each page's links. Most pages have only one way to them, so a lost URL shows. */
const SITE = {
  '/': ['a', '/a#top', '/moved', '/gone', 'mailto:ada@mail.example', 'http://['],
  '/a': ['/', '/c?x=1&amp;y=2'],
  '/b': ['/a'],
  '/c?x=1&y=2': [],
};
/** How each page writes its links, if not in the usual way. */
const TAGS = {
  '/': (link) => `<A\nHREF = '${link}' data-href="/wrong">`,
  '/a': (link) => `<a class=link href=${link}>`,
};
const PATHS = Object.keys(SITE).sort();
const NOT_UTF8 = Buffer.from('\ncafé', 'latin1');

async function startSite(t) {
  const site = { requests: [], strays: [], refusals: {} };
  site.elsewhere = await serve(t, ({ url }, response) => response.end(`${site.strays.push(url)}`));
  site.origin = await serve(t, ({ url }, response) => {
    site.requests.push(url);
    if (site.refusals[url]) return response.writeHead(...site.refusals[url]).end();
    if (url === '/moved') return response.writeHead(301, { location: '/b' }).end();
    if (!SITE[url]) return response.writeHead(404).end();
    const tag = TAGS[url] ?? ((link) => `<a href="${link}">`);
    const links = [...SITE[url], site.elsewhere].map((link) => `${tag(link)}A link</a>`);
    response.write([url, ...links].join('\n'));
    response.end(NOT_UTF8);
  });
  return site;
}

follow('crawler', async (t, guide) => {
  const site = await startSite(t);
  guide.places = { 'https://site.example': site.origin, '/srv/crawler': guide.folder };
  await guide.runs('npm install');
  guide.saves('frontier.js');
  guide.saves('crawl.js');
  assert.match(await guide.runs('node crawl.js'), /The crawl is complete\.\n$/);
  const resume = guide.schedules('node crawl.js');

  const stored = () =>
    readdirSync(guide.path('pages'))
      .map((name) => guide.read(`pages/${name}`).split('\n')[0])
      .sort();

  function startAfresh() {
    site.requests.length = 0;
    for (const name of ['pages', 'queue.json', 'seen.mset']) {
      rmSync(guide.path(name), { recursive: true });
    }
  }

  /** Kills a new crawl before its write number `step`, and resumes it. Says whether it was killed. */
  async function crawlWithKillAt(step) {
    startAfresh();
    const command = `exec node --import '${KILLER}' crawl.js ${site.origin}`;
    const { signal } = await guide.shell(command, { STOP_AT_STEP: step }).catch((error) => error);
    site.requests.length = 0;
    await guide.shell(resume);
    return signal === 'SIGKILL';
  }

  await t.test('fetches each page of the site once, and then has nothing to do', async () => {
    await guide.shell(resume);
    assert.deepEqual(stored(), PATHS);
    assert.deepEqual(site.requests.sort(), [...PATHS, '/gone', '/moved'].sort());
    assert.deepEqual(site.strays, []);
    assert.equal(guide.read('queue.json'), '[]');
  });

  await t.test('stores the bytes of each page, and its URL', () => {
    const rows = guide.read('index.txt').trim().split('\n');
    assert.equal(rows.length, PATHS.length);
    for (const [path, url] of rows.map((row) => row.split(' '))) {
      const bytes = readFileSync(guide.path(path));
      assert.equal(site.origin + `${bytes}`.split('\n')[0], url);
      assert.deepEqual(bytes.subarray(-NOT_UTF8.length), NOT_UTF8);
    }
  });

  await t.test('keeps a failed page, or a start that has moved, for the next run', async () => {
    const cases = [
      [{ '/a': [503] }, ['/', '/b']],
      [{ '/a': [403] }, ['/', '/b']],
      [{ '/': [301, { location: site.elsewhere }] }, []],
    ];
    for (const [refusals, paths] of cases) {
      startAfresh();
      site.refusals = refusals;
      await guide.shell(resume);
      assert.deepEqual(stored(), paths);
      site.refusals = {};
      await guide.shell(resume);
      assert.deepEqual(stored(), PATHS);
    }
  });

  await t.test('loses no page, whichever write a kill comes before', SLOW, async () => {
    let step = 1;
    for (; await crawlWithKillAt(step); step++) {
      assert.deepEqual(stored(), PATHS, `killed at ${step}`);
      assert.deepEqual(site.requests, [...new Set(site.requests)], `killed at ${step}`);
    }
    // Each page is a write, and each of three checkpoints is three.
    assert.equal(step - 1, PATHS.length + 3 * 3);
  });

  await t.test('would lose pages if it saved the filter first', async () => {
    const swapped = guide
      .read('frontier.js')
      .replace(/(.*writeFile\(.*\n.*\n)(.*save\(.*\n)/, '$2$1');
    guide.write('frontier.js', swapped);
    assert.ok(await crawlWithKillAt(3));
    assert.deepEqual(stored(), ['/']);
  });
});
