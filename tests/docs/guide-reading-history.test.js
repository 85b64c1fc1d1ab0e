import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { request as forward } from 'node:http';
import { SeenSet } from 'maybeset';
import { staticHost } from '../../www/serve.js';
import { newPage } from '../browser/support.js';
import { until } from '../browser/until.js';
import { range, serve } from '../node/support/helpers.js';
import { follow } from './guide.js';

/** The reader's own app: its sign-in, its pages, and a proxy to `app.syncOrigin`. */
async function startApp(t, guide) {
  const app = {};
  const host = staticHost({ folders: { '/': guide.path('public') } });
  app.origin = await serve(t, (request, response) => {
    const { url, method, headers } = request;
    const id = headers.cookie?.match(/session=(.+)/)?.[1];
    if (url === '/api/me') return response.writeHead(id ? 200 : 401).end(JSON.stringify({ id }));
    if (url.startsWith('/articles/')) return response.end('An article');
    if (url === '/sign-out') return response.setHeader('set-cookie', 'session=').end('Goodbye');
    if (url !== '/history') return host(request, response);
    const onward = forward(app.syncOrigin + url, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  return app;
}

async function openFeed(t, { origin }) {
  const page = await newPage(t, { allowed: /cannot fetch/ });
  page.on('dialog', (dialog) => dialog.accept());
  return signIn(page, origin);
}

async function signIn(page, origin) {
  await page.context().addCookies([{ name: 'session', value: 'ada', url: origin }]);
  await Promise.all([page.waitForResponse('**/history'), page.goto(origin)]);
  return page;
}

const offered = (page) => page.locator('article:visible').allInnerTexts();
const offers = (page, titles) => until(() => offered(page), titles);

follow('reading-history', async (t, guide) => {
  for (const { code, language } of guide.blocks) {
    assert.ok(language !== 'js' || code.trimEnd().split('\n').length <= 15, 'over 15 lines');
  }
  const app = await startApp(t, guide);
  guide.places = { 'https://app.example': app.origin };
  await guide.runs('npm install');
  for (const name of ['public/index.html', 'seen.js', 'feed.js', 'buttons.js']) guide.saves(name);
  await guide.runs('esbuild');
  guide.saves('demo.js');
  const demo = { origin: await guide.starts(t, 'node demo.js') };
  guide.saves('histories.js');
  guide.saves('server.js');
  app.syncOrigin = await guide.starts(t, 'node server.js');

  const syncAs = (user, seen) =>
    seen.sync(`${app.origin}/history`, { headers: { cookie: `session=${user}` } });
  const storedFor = async (user) => {
    const seen = new SeenSet();
    await syncAs(user, seen);
    return seen;
  };

  await t.test('the demo hides an article in a second window, until an erasure', async (t) => {
    const first = await openFeed(t, demo);
    await first.getByText('Tides').click();
    await first.getByText('Now go back').waitFor();
    await first.goBack();
    await offers(first, ['Owls']);
    const second = await openFeed(t, demo);
    await offers(second, ['Owls']);
    await Promise.all([second.waitForResponse('**/history'), second.click('#erase')]);
    await first.reload();
    await offers(first, ['Tides', 'Owls']);
  });

  await t.test('two devices share reads, and an erasure', async (t) => {
    const [phone, laptop] = await Promise.all([openFeed(t, app), openFeed(t, app)]);
    await offers(phone, ['Tides', 'Owls']);
    await phone.getByText('Tides').click();
    await phone.waitForURL('**/articles/tides');
    await until(async () => (await storedFor('ada')).has('tides'), true);
    await phone.goto(app.origin);
    await offers(phone, ['Owls']);
    await laptop.reload();
    await offers(laptop, ['Owls']);

    const opened = laptop.context().waitForEvent('page');
    await laptop.getByText('Owls').click({ button: 'middle' });
    await (await opened).close();
    await offers(laptop, []);

    await phone.context().setOffline(true);
    await laptop.getByText('Erase my history').click();
    await offers(laptop, ['Tides', 'Owls']);
    await until(async () => (await storedFor('ada')).size, 0);
    await phone.context().setOffline(false);
    await offers(phone, ['Tides', 'Owls']);
  });

  await t.test('signing out sends the last read, and clears the browser', async (t) => {
    // The erasure above is under a minute old, so it may remove a read made before the first sync ends.
    rmSync(guide.path('histories'), { recursive: true });
    const page = await openFeed(t, app);
    await page.evaluate(() => {
      document.querySelector('#owls a').onclick({ button: 0 });
      document.querySelector('#sign-out').click();
    });
    await page.waitForURL('**/sign-out');
    assert.deepEqual(await page.evaluate('indexedDB.databases()'), []);
    await offers(await signIn(page, app.origin), ['Tides']);
  });

  await t.test('signing out asks before it drops a read that was not sent', async (t) => {
    const page = await signIn(await newPage(t, { allowed: /cannot fetch/ }), app.origin);
    await page.context().setOffline(true);
    await page.evaluate(() => document.querySelector('#tides a').onclick({ button: 0 }));
    const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
    await Promise.all([asked, page.click('#sign-out')]);
    await page.context().setOffline(false);
    await until(async () => (await storedFor('ada')).has('tides'), true);
  });

  await t.test('syncs at the same moment lose no read', async () => {
    const articles = range(20);
    const devices = articles.map(() => new SeenSet());
    for (const [index, seen] of devices.entries()) seen.add(articles[index]);
    await Promise.all(devices.map((seen) => syncAs('grace', seen)));
    assert.deepEqual((await storedFor('grace')).unseen(articles), []);
  });

  await t.test('a request with no session, or from another person, is refused', async () => {
    await assert.rejects(syncAs('', new SeenSet()), { status: 401 });
    await assert.rejects(syncAs('grace', await storedFor('ada')), { code: 'INCOMPATIBLE' });
  });
});
