import assert from 'node:assert/strict';
import { SeenSet } from 'maybeset';
import { newPage } from '../browser/support.js';
import { until } from '../browser/until.js';
import { range } from '../node/support/helpers.js';
import { follow } from './guide.js';

const offers = (page, titles) => until(() => page.locator('button').allInnerTexts(), titles);

follow('python', async (t, guide) => {
  guide.places = { '--port 8000': '--port 0' };
  await guide.runs('pip install');
  guide.saves('build.py');
  const keygen = guide.next('sh', 'keygen');
  // A second run must keep the public key, which the page needs.
  await guide.shell(keygen + keygen);
  await guide.runs('--prebuilt');
  guide.saves('public/index.html');
  guide.saves('page.js');
  await guide.runs('esbuild');
  guide.saves('server.py');
  const origin = await guide.starts(t, 'uvicorn');

  /** A user's client with no browser. */
  async function signIn(cookie) {
    cookie ??= (await fetch(`${origin}/recommendations`)).headers.get('set-cookie').split(';')[0];
    const headers = { cookie };
    return {
      async sync(seen = new SeenSet()) {
        await seen.sync(`${origin}/history`, { headers });
        return seen;
      },
      async recommended() {
        const { articles } = await (await fetch(`${origin}/recommendations`, { headers })).json();
        return articles.map(({ id }) => id);
      },
    };
  }

  await t.test('a browser reads the signed folder, and syncs both ways', async (t) => {
    const page = await newPage(t);
    await page.goto(origin);
    await offers(page, ['Tides', 'Owls (for subscribers)', 'Maps']);
    const [{ name, value }] = await page.context().cookies();
    const otherDevice = await signIn(`${name}=${value}`);

    await page.getByText('Tides').click();
    await until(() => otherDevice.recommended(), ['owls', 'maps']);
    const seen = await otherDevice.sync();
    assert.ok(seen.has('tides'));
    seen.add('maps');
    await otherDevice.sync(seen);
    await page.reload();
    await offers(page, ['Owls (for subscribers)']);
    assert.deepEqual(await (await signIn()).recommended(), ['tides', 'owls', 'maps']);
  });

  await t.test("a device's erasure reaches the server", async () => {
    const [user, seen] = [await signIn(), new SeenSet()];
    seen.add('tides');
    await user.sync(seen);
    seen.erase();
    await user.sync(seen);
    assert.deepEqual(await user.recommended(), ['tides', 'owls', 'maps']);
  });

  await t.test('syncs at the same moment lose no read', async () => {
    const [user, articles] = [await signIn(), range(20)];
    const devices = articles.map(() => new SeenSet());
    for (const [index, seen] of devices.entries()) seen.add(articles[index]);
    await Promise.all(devices.map((seen) => user.sync(seen)));
    assert.deepEqual((await user.sync()).unseen(articles), []);
  });

  await t.test("another person's set, and what is no sync, are refused", async () => {
    const [ada, grace] = [await signIn(), await signIn()];
    await assert.rejects(grace.sync(await ada.sync()), { code: 'INCOMPATIBLE' });
    for (const [type, length, status] of [
      ['text/plain', 1, 415],
      ['application/octet-stream', 1, 400],
      ['application/octet-stream', 2 ** 20 + 1, 413],
    ]) {
      const init = {
        method: 'POST',
        headers: { 'content-type': type },
        body: Buffer.alloc(length),
      };
      assert.equal((await fetch(`${origin}/history`, init)).status, status);
    }
  });
});
