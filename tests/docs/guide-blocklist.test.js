import assert from 'node:assert/strict';
import { appendFileSync, existsSync } from 'node:fs';
import { staticHost } from '../../www/serve.js';
import { BROWSERS, openPopup, startUser } from '../browser/extension/user.js';
import { startWeb } from '../browser/extension/web.js';
import { serve } from '../node/support/helpers.js';
import { startS3 } from '../node/support/s3.js';
import { SLOW } from '../node/support/slow.js';
import { follow } from './guide.js';

const PHISHING = 'bad.example\nacme.example\ndocs.example\ndocs.example/trap\n';
const MALWARE = 'id,url\n1,https://files.example/virus.exe\n';

const cdnFor = (bucket) => async (request, response) => {
  const reply = await fetch(request.url.replace('/blocklist/', bucket));
  response.writeHead(reply.status).end(Buffer.from(await reply.arrayBuffer()));
};

follow('blocklist', async (t, guide) => {
  const feeds = new Map([
    ['/phishing.txt', PHISHING],
    ['/malware.csv', MALWARE],
  ]);
  // `npm test` has no S3 server, and publishes to a folder on disk.
  const s3 = SLOW.skip ? undefined : await startS3();
  t.after(() => s3?.stop());
  const { out, url } = s3?.newPlace('blocklist') ?? { out: guide.path('hosted/blocklist/') };
  const origin = s3 ? cdnFor(url) : staticHost({ folders: { '/blocklist/': out } });
  let host = origin;
  guide.places = {
    'https://feeds.example': await serve(t, staticHost({ files: feeds })),
    'https://lists.example': await serve(t, (...exchange) => host(...exchange)),
    's3://acme-lists/blocklist': out,
  };
  const list = `${guide.places['https://lists.example']}/blocklist/`;
  const manifest = async () => (await fetch(`${list}manifest.json`)).text();

  const keygen = guide.blocks[0].code.match(/.*keygen.*/)[0];
  await guide.runs('keygen');
  guide.saves('update.sh');
  await guide.runs('sh update.sh');
  await guide.sees('blocklist check');
  const job = guide.schedulesInCi('update.sh');
  const env = { SIGNING_KEY: guide.read('private.pem') };
  const update = () => guide.shell(`rm private.pem; ${job} 2>&1 || echo 'not updated'`, env);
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
    const verdicts = await guide.shell(`maybeset blocklist check ${list} ${urls} | cut -f1`);
    assert.equal(verdicts, 'listed\nlisted\nlisted\nsafe\n');
  });

  await t.test('the app starts and blocks while the host is down', async () => {
    host = staticHost({});
    await guide.shell('node sample.js').finally(() => (host = origin));
  });

  await t.test('a feed that is gone or empty is reported, and the list stays', async () => {
    const before = await manifest();
    for (const content of [undefined, '']) {
      feeds.set('/phishing.txt', content);
      assert.match(await update(), /not updated/);
      assert.equal(await manifest(), before);
    }
    feeds.set('/phishing.txt', PHISHING);
  });

  const web = await startWeb(t);
  for (const [index, browserName] of BROWSERS.entries()) {
    const cost = browserName === 'firefox' ? SLOW : {};
    await t.test(`the extension follows the list in ${browserName}`, cost, async (t) => {
      const extension = guide.path(`guard/${browserName}`);
      assert.ok(existsSync(`${extension}.zip`) && existsSync(`${extension}/snapshot`));
      const user = await startUser(t, browserName, web, { extension });
      const popup = await openPopup(user);
      await popup.sees(/Acme Guard.*Entries: \d.*Refresh now/s);

      const page = `acme.example/test-${index}`;
      appendFileSync(guide.path('own.txt'), `${page}\n`);
      assert.match(await update(), /expires [^\n]*\n$/);
      await popup.refreshes();
      const tab = await user.newTab('acme.example/');
      await tab.opens(page);
      // On a slow machine, the warning may come in a new tab, and unconfirmed, with no feed's name.
      await user.findsTab(/Acme Guard.*Address\s+http:\/\/acme\.example:\d+\/test-/s);
    });
  }
});
