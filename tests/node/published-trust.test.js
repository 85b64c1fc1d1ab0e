// What a client accepts, and for how long: its key, the folder's name, and fail-closed versions.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { FilterClient, StaticFilter } from 'maybeset';
import { publish } from 'maybeset/node';
import { sealed } from '../../pkg/dist/esm/publisher/own-manifest.js';
import { signerOf } from '../../pkg/dist/esm/publisher/private-key.js';
import { unreachable } from './support/blocklist.js';
import { workspace } from './support/cli.js';
import { failure, serve, temporaryFolder } from './support/helpers.js';
import { COMMON, DAY, HOUR, KINDS, keyPair, signedSite, withClock } from './support/published.js';

/** Makes the site's version one that is signed, but has no name, as those of 0.2.0 are. */
async function removeName({ out, sign }) {
  const path = join(out, 'manifest.json');
  const {
    checksum: _,
    signatures: __,
    folderName: ___,
    ...fields
  } = JSON.parse(readFileSync(path));
  writeFileSync(path, sealed(fields, [await signerOf(sign)]));
}

for (const kind of KINDS) {
  const { Client, holds } = kind;

  describe(Client.name, () => {
    it('says whether a key has checked it', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example');
      const clients = [await site.open(), await Client.open(site.url)];
      assert.deepEqual(
        clients.map((client) => client.info().verified),
        [true, false],
      );
    });

    it('refuses another folder that the same key signed, from the host or the cache', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example');
      const client = await site.open();
      assert.equal(client.info().folderName, 'lists');
      const other = join(site.scratch, 'other');
      await kind.publish(['second.example'], { out: other, sign: site.sign });
      site.tamper = (file) => readFileSync(join(other, file));

      const refusal = failure('UNTRUSTED', /named "other", not "lists".*folderName/);
      await assert.rejects(client.refresh(), refusal);
      await assert.rejects(site.open(), refusal);
      await assert.rejects(Client.open(site.url, { folderName: 'lists' }), refusal);
      const cacheDir = join(site.scratch, 'cache');
      assert.equal(
        await holds(await site.open({ folderName: 'other', cacheDir }), 'second.example'),
        true,
      );
      site.tamper = unreachable;
      await assert.rejects(site.open({ cacheDir }), failure('FETCH_FAILED'));
    });

    it('takes a version with no name only until it has held one with a name', async (t) => {
      const site = await signedSite(t, kind);
      const cacheDir = join(site.scratch, 'cache');
      await site.publish('first.example');
      await removeName(site);
      const client = await site.open({ cacheDir });
      assert.match((await site.publish('first.example')).warnings.join(), /no name.*--folder-name/);
      assert.deepEqual([await client.refresh(), client.info().folderName], [true, undefined]);

      const { warnings } = await site.publish('first.example', { folderName: 'lists' });
      assert.deepEqual([warnings, await client.refresh()], [[], true]);
      await site.publish('second.example');
      await removeName(site);
      await assert.rejects(client.refresh(), failure('UNTRUSTED', /no name/));
      const { folderName, lastError } = (await site.open({ cacheDir })).info();
      assert.deepEqual([folderName, lastError.code], ['lists', 'UNTRUSTED']);
    });

    it('has no warning about its name if it is not signed', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example');
      await removeName(site);
      const { warnings } = await kind.publish(COMMON, { out: site.out, unsigned: true });
      assert.doesNotMatch(warnings.join(), /name/);
    });

    it('stops answering once a fail-closed version has expired, until there is another', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example', { failClosed: true, expires: '1h' });
      const client = await site.open({ refreshEvery: Infinity });
      assert.equal(await holds(client, 'absent.example'), false);
      await withClock(t, 2 * HOUR, async () => {
        for (const query of ['has', 'hasMany', 'get', 'confirm', 'lookup', 'lookupMany']) {
          const key = query.endsWith('Many') ? ['absent.example'] : 'absent.example';
          if (client[query])
            await assert.rejects(async () => client[query](key), failure('EXPIRED'));
        }
        const { stale, failClosed } = client.info();
        assert.deepEqual([stale, failClosed], [true, true]);
        await site.publish('second.example');
        await client.refresh();
        assert.deepEqual(
          [await client.has('second.example'), client.info().failClosed],
          [true, true],
        );
      });
    });

    it('waits for a refresh in `open` and in asynchronous queries, if it has expired', async (t) => {
      const site = await signedSite(t, kind);
      const confirm = Client === FilterClient && { confirm: true };
      await site.publish('first.example', { failClosed: true, expires: '1h', ...confirm });
      const options = {
        cacheDir: join(site.scratch, 'cache'),
        refresh: false,
        refreshEvery: Infinity,
      };
      const client = await site.open(options);
      await withClock(t, 2 * HOUR, async () => {
        await site.publish('second.example');
        assert.equal((await site.open(options)).info().stale, false);
        const asking = confirm ? client.confirm('second.example') : holds(client, 'second.example');
        assert.equal(await asking, true);
      });
    });

    it('goes on answering from any other version that has expired', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example', { failClosed: true });
      await site.publish('first.example', { failClosed: false });
      const client = await site.open({ refreshEvery: Infinity });
      assert.equal(await withClock(t, 300 * DAY, () => holds(client, 'first.example')), true);
    });

    it('says so when a web page comes in place of any file', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example');
      const read = site.snapshot();
      let [spoilt, page] = [];
      const origin = await serve(t, ({ url }, response) => {
        const file = url.replace('/lists/', '');
        if (!spoilt.test(file)) return response.end(read(file));
        response.writeHead(200, { 'content-type': 'text/html' }).end(page);
      });
      site.url = `${origin}/lists`;
      for (spoilt of [/^manifest/, /^(?:base|shard)/]) {
        for (page of ['\ufeff\n<h1>Sign in</h1>', `<!doctype html>${' '.repeat(2 ** 21)}`]) {
          const asking = site.open().then((client) => client.has(COMMON[0]));
          await assert.rejects(asking, failure('CORRUPT_DATA', /a web page came in place of/));
        }
      }
    });
  });
}

describe('a fail-closed folder', () => {
  it('keeps its lifetime between runs', async (t) => {
    const out = temporaryFolder(t);
    const lifetimes = [];
    for (const options of [{ failClosed: true, expires: '1h' }, {}, { failClosed: false }]) {
      const { publishedAt, expiresAt } = await publish(COMMON, { out, ...options });
      lifetimes.push(expiresAt - publishedAt);
    }
    assert.deepEqual(lifetimes, [HOUR, HOUR, 7 * DAY]);
  });

  it('gives no answer that the host has delayed past the expiry', async (t) => {
    const site = await signedSite(t, KINDS[1]);
    await site.publish('first.example', { failClosed: true, expires: '1h' });
    const client = await site.open({ refreshEvery: Infinity });
    const later = Date.now() + 2 * HOUR;
    site.tamper = () => void t.mock.method(Date, 'now', () => later);
    await assert.rejects(client.has('absent.example'), failure('EXPIRED'));
  });

  it('is not asked for a later version by every query', async (t) => {
    const site = await signedSite(t, KINDS[0]);
    await site.publish('first.example', { failClosed: true, expires: '1h', confirm: true });
    const client = await site.open();
    site.asked();
    await withClock(t, 2 * HOUR, async () => {
      for (let i = 0; i < 50; i++) await assert.rejects(client.confirm('key'), failure('EXPIRED'));
      await site.publish('second.example');
    });
    assert.equal(site.asked().length, 8);
    assert.equal(await withClock(t, 2.1 * HOUR, () => client.confirm('second.example')), true);
  });
});

describe("a folder's name", () => {
  it('is by default that of its path, however that is spelt, and then stays', async (t) => {
    const [scratch, { sign, publicKey }] = [temporaryFolder(t), await keyPair()];
    const [out, copy] = [join(scratch, 'größe 100%'), join(scratch, 'copy')];
    await publish(COMMON, { out: `${out}/.`, sign });
    assert.equal((await FilterClient.open(out, { publicKey })).info().folderName, 'größe 100%');
    cpSync(out, copy, { recursive: true });
    await publish(COMMON, { out: copy, sign });
    await assert.rejects(FilterClient.open(copy, { publicKey }), failure('UNTRUSTED'));
    const { warnings } = await publish(COMMON, { out: copy, sign, folderName: 'copy' });
    assert.match(warnings.join(), /was named "größe 100%"/);
    await FilterClient.open(join(copy, 'manifest.json'), { publicKey });
  });

  it('must be text, as `failClosed` must be a boolean', async (t) => {
    const wrong = [
      { folderName: '' },
      { folderName: 7 },
      { folderName: 'x'.repeat(256) },
      { failClosed: 'no' },
    ];
    for (const options of wrong) {
      await assert.rejects(
        publish(COMMON, { out: temporaryFolder(t), ...options }),
        failure('INVALID_OPTION'),
      );
    }
  });
});

describe('the command line', () => {
  it('signs a name, and checks it in each command that reads a folder', async (t) => {
    const cli = workspace(t, { 'list.txt': 'bad.example\n' });
    const key = `--public-key ${cli.ok('keygen -o key.pem').trim()}`;
    cli.ok('blocklist publish list.txt -o site --sign key.pem --folder-name malware');
    for (const command of [
      'query site bad.example',
      'info site',
      'blocklist check site bad.example',
    ]) {
      cli.fails(`${command} ${key}`, /named "malware", not "site".*--folder-name/);
      cli.ok(`${command} ${key} --folder-name malware`);
      cli.fails(`${command} --public-key=`, /--public-key must be/);
    }
  });

  it('gives no answer from a fail-closed folder that has expired', async (t) => {
    const cli = workspace(t, { 'keys.txt': 'ada\n' });
    cli.ok('publish keys.txt -o hot --fail-closed');
    assert.match(cli.ok('info hot'), /failClosed +true/);
    await withClock(t, -DAY, () =>
      publish(['ada'], { out: cli.path('old'), expires: '1h', failClosed: true }),
    );
    cli.fails('query old alan', /expired at/);
    cli.fails('publish keys.txt -o hot --fail-closed --no-fail-closed', /not both/);
    cli.ok('publish keys.txt -o hot --no-fail-closed');
    assert.match(cli.ok('info hot'), /failClosed +false/);
  });

  it('points from `blocklist check` of a file to `query`', (t) => {
    const cli = workspace(t, { 'list.mset': StaticFilter.build([]).toBytes() });
    cli.fails('blocklist check list.mset bad.example', /it is a file.*maybeset query/);
  });
});
