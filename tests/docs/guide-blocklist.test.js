import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { staticHost } from '../../www/serve.js';
import { BROWSERS, openPopup, startUser } from '../browser/extension/user.js';
import { startWeb } from '../browser/extension/web.js';
import { serve } from '../node/support/helpers.js';
import { SLOW } from '../node/support/slow.js';
import { follow } from './guide.js';

const PHISHING = 'bad.example\nacme.example\ndocs.example\ndocs.example/trap\n';
const MALWARE = 'id,url\n1,https://files.example/virus.exe\n';

follow('blocklist', async (t, guide) => {
  const feeds = new Map([
    ['/phishing.txt', PHISHING],
    ['/malware.csv', MALWARE],
  ]);
  const hosted = guide.path('hosted/');
  const folders = { '/blocklist/': hosted };
  let host = staticHost({ folders });
  mkdirSync(hosted);
  guide.places = {
    'https://feeds.example': await serve(t, staticHost({ files: feeds })),
    'https://lists.example': await serve(t, (...exchange) => host(...exchange)),
    'lists.example:/var/www/blocklist/': hosted,
    '/srv/blocklist': guide.folder,
  };

  const keygen = guide.blocks[0].code.match(/.*keygen.*/)[0];
  await guide.runs('keygen');
  guide.saves('update.sh');
  await guide.runs('sh update.sh');
  await guide.sees('blocklist check');
  const update = guide.schedules('update.sh');
  guide.saves('blocklist.js');
  await guide.evaluates('isBlocked');
  await guide.runs('blocklist extension');

  await t.test('making the key again keeps the public key', async () => {
    const key = guide.read('public.txt');
    await guide.shell(keygen);
    assert.equal(guide.read('public.txt'), key);
  });

  await t.test('both feeds are listed, but for the protected hosts', async () => {
    const urls = 'bad.example files.example/virus.exe docs.example/trap docs.example';
    const verdicts = await guide.shell(`maybeset blocklist check hosted ${urls} | cut -f1`);
    assert.equal(verdicts, 'listed\nlisted\nlisted\nsafe\n');
  });

  await t.test('the app starts and blocks while the host is down', async () => {
    host = staticHost({});
    await guide.shell('node sample.js').finally(() => (host = staticHost({ folders })));
  });

  await t.test('a feed that is gone or empty is reported, and the list stays', async () => {
    const manifest = guide.read('hosted/manifest.json');
    for (const content of [undefined, '']) {
      feeds.set('/phishing.txt', content);
      assert.match(await guide.shell(update), /not updated/);
      assert.equal(guide.read('hosted/manifest.json'), manifest);
    }
    feeds.set('/phishing.txt', PHISHING);
  });

  const web = await startWeb(t);
  for (const [index, browserName] of BROWSERS.entries()) {
    const cost = browserName === 'firefox' ? SLOW : {};
    await t.test(`the extension follows the list in ${browserName}`, cost, async (t) => {
      const extension = guide.path(`guard/${browserName}`);
      assert.ok(existsSync(`${extension}.zip`));
      const user = await startUser(t, browserName, web, { extension });
      const popup = await openPopup(user);
      await popup.sees(/Acme Guard.*Entries: \d.*Refresh now/s);

      const page = `acme.example/test-${index}`;
      appendFileSync(guide.path('own.txt'), `${page}\n`);
      guide.write('hosted/base-of-an-old-version.mset', '');
      assert.equal(await guide.shell(update), '');
      await popup.refreshes();
      const tab = await user.newTab('acme.example/');
      await tab.opens(page);
      // On a slow machine, the warning may come in a new tab, and unconfirmed, with no feed's name.
      await user.findsTab(/Acme Guard.*Address\s+http:\/\/acme\.example:\d+\/test-/s);
    });
  }

  await t.test("the host has neither old files nor the publisher's own", () => {
    const published = readdirSync(guide.path('site')).filter((name) => !/^(keys|salt)-/.test(name));
    assert.deepEqual(readdirSync(hosted), published);
  });
});
