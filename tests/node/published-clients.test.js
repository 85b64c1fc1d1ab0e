// What the three clients share.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unreachable } from './support/blocklist.js';
import { failure, serve } from './support/helpers.js';
import { COMMON, DAY, HOUR, KINDS, keyPair, signedSite, withClock } from './support/published.js';

for (const kind of KINDS) {
  const { Client, holds } = kind;

  async function started(t) {
    const site = await signedSite(t, kind);
    await site.publish('first.example');
    return site;
  }

  describe(Client.name, () => {
    it('follows each version, and renews its expiry for the cost of a manifest', async (t) => {
      const site = await started(t);
      const client = await site.open();
      await site.publish('second.example');
      assert.deepEqual(await Promise.all([client.refresh(), client.refresh()]), [true, true]);
      const answers = () =>
        Promise.all(['first.example', 'second.example'].map((key) => holds(client, key)));
      assert.deepEqual(await answers(), [false, true]);

      const { update, expiresAt } = await site.publish('second.example', { expires: '30d' });
      site.asked();
      assert.deepEqual(
        [update, await client.refresh(), await answers()],
        ['none', true, [false, true]],
      );
      assert.deepEqual([site.asked(), client.info().expiresAt], [['manifest'], expiresAt]);
    });

    it('opens a folder or its manifest on disk, and follows a link that moves', async (t) => {
      const { out, scratch, publicKey, sign } = await started(t);
      const link = join(scratch, 'current #1');
      fs.symlinkSync(out, link);
      const options = { publicKey, folderName: 'lists' };
      for (const place of [out, join(out, 'manifest.json'), pathToFileURL(link)]) {
        assert.equal(await holds(await Client.open(place, options), 'first.example'), true);
      }
      const client = await Client.open(link, options);
      await kind.publish(['moved.example'], {
        out: join(scratch, 'next'),
        sign,
        folderName: 'lists',
      });
      fs.rmSync(link);
      fs.symlinkSync(join(scratch, 'next'), link);
      assert.equal(await holds(client, 'first.example'), true);
      assert.deepEqual(
        [await client.refresh(), await holds(client, 'moved.example')],
        [true, true],
      );
    });

    it('sends the query and `init` with every request, through `fetch`', async (t) => {
      const site = await started(t);
      let calls = 0;
      const counting = (...args) => ++calls && fetch(...args);
      const options = { fetch: counting, init: { headers: { token: 't' } } };
      await holds(await Client.open(`${site.url}?sig=1`, options), 'first.example');
      assert.ok(calls >= 2);
      const sent = site.requests.map(({ file, headers }) => [file.split('?')[1], headers.token]);
      assert.deepEqual(sent, Array(calls).fill(['sig=1', 't']));
    });

    it('restarts from `cacheDir` while the host is down, and trusts it no more than the host', async (t) => {
      const site = await started(t);
      const cacheDir = join(site.scratch, 'cache/deep');
      await holds(await site.open({ cacheDir }), 'first.example');
      site.tamper = unreachable;
      const client = await site.open({ cacheDir });
      assert.deepEqual(
        [await client.has('first.example'), client.info().lastError.code],
        [true, 'FETCH_FAILED'],
      );
      const { publicKey } = await keyPair();
      await assert.rejects(site.open({ cacheDir, publicKey }), failure('FETCH_FAILED'));

      site.tamper = undefined;
      for (const name of fs.readdirSync(cacheDir)) fs.truncateSync(join(cacheDir, name), 50);
      assert.equal(await holds(await site.open({ cacheDir }), 'first.example'), true);
      const underFile = join(site.out, 'manifest.json/cache');
      await assert.rejects(
        site.open({ cacheDir: underFile }),
        failure('INVALID_OPTION', /cacheDir/),
      );
    });

    it('tries again to write `cacheDir`, and says when it cannot', async (t) => {
      const site = await started(t);
      const cacheDir = join(site.scratch, 'cache');
      const client = await site.open({ cacheDir });
      fs.rmSync(cacheDir, { recursive: true });
      await site.publish('second.example');
      assert.equal(await client.refresh(), true);
      assert.match(client.info().lastError.message, /cacheDir/);
      fs.mkdirSync(cacheDir);
      assert.deepEqual([await client.refresh(), client.info().lastError], [false, undefined]);
      site.tamper = unreachable;
      assert.deepEqual(
        (await site.open({ cacheDir })).info().publishedAt,
        client.info().publishedAt,
      );
    });

    it('uses what was cached under another query only if its key vouches for it', async (t) => {
      const site = await started(t);
      const [cacheDir, { publicKey }] = [join(site.scratch, 'cache'), site];
      await Client.open(`${site.url}?list=a`, { cacheDir });
      site.tamper = unreachable;
      await Client.open(`${site.url}?list=a`, { cacheDir });
      await Client.open(`${site.url}?list=b`, { cacheDir, publicKey });
      await assert.rejects(
        Client.open(`${site.url}?list=b`, { cacheDir }),
        failure('FETCH_FAILED'),
      );
    });

    it('fetches a damaged or missing file again, past the cache', async (t) => {
      const site = await started(t);
      for (const spoil of [
        () => '<!doctype html><title>Sign in</title>'.repeat(999),
        unreachable,
      ]) {
        const seen = new Set(['manifest.json']);
        site.tamper = (file) => (seen.has(file) ? undefined : seen.add(file) && spoil());
        site.asked();
        assert.equal(await holds(await site.open(), 'first.example'), true);
        for (const file of [...seen].slice(1)) {
          const last = site.requests.findLast((request) => request.file === file);
          assert.equal(last.headers['cache-control'], 'no-cache');
        }
      }
    });

    it('catches up by itself when its files are gone', async (t) => {
      const site = await started(t);
      const client = await site.open();
      for (let i = 0; i < 5; i++) {
        // Another rate makes a new base, with new buckets.
        const options = { falsePositiveRate: 2e-8 };
        await withClock(t, i * HOUR, () => site.publish(`later-${i}.example`, options));
      }
      assert.equal(await holds(client, COMMON[0]), true);
      const hasLatest = await client.has('later-4.example');
      assert.equal(hasLatest, Client.name !== 'FilterClient', 'a filter is whole in memory');
    });

    it('takes any of several keys, and a folder that two have signed', async (t) => {
      const site = await started(t);
      const next = await keyPair();
      const [old, both] = [
        await site.open(),
        await site.open({ publicKey: [next.publicKey, site.publicKey] }),
      ];
      await site.publish('second.example', { sign: [site.sign, next.sign] });
      assert.deepEqual([await old.refresh(), await both.refresh()], [true, true]);
      await site.publish('third.example', { sign: next.sign });
      await assert.rejects(old.refresh(), failure('UNTRUSTED'));
      assert.equal(await both.refresh(), true);
    });

    it('keeps current with a clock that is a year behind or ahead', async (t) => {
      const site = await started(t);
      for (const offset of [-365 * DAY, 365 * DAY]) {
        const client = await withClock(t, offset, () => site.open());
        await site.publish(`at-${offset}.example`);
        assert.equal(await withClock(t, offset, () => client.refresh()), true);
      }
    });

    it('gives up on a silent server, at its timeout or its signal', async (t) => {
      const silent = await serve(t, () => {});
      await assert.rejects(
        Client.open(silent, { timeout: 20 }),
        failure('FETCH_FAILED', /too long/),
      );
      const init = { signal: AbortSignal.timeout(20) };
      await assert.rejects(Client.open(silent, { init }), failure('FETCH_FAILED'));
    });

    it('refuses bad options, a folder of another kind, and use after free', async (t) => {
      const site = await started(t);
      const keys = [undefined, '', [], [''], null, 'no key', site.sign, site.publicKey.slice(4)];
      const others = [
        { fetch: 1 },
        { init: 1 },
        { cacheDir: 1 },
        { timout: 1 },
        { refresh: 0 },
        { refreshEvery: 0 },
        { refreshEvery: '1h' },
        { refreshEvery: NaN },
        { waitUntil: 1 },
        { folderName: '' },
        { folderName: 1 },
      ];
      for (const options of [...keys.map((publicKey) => ({ publicKey })), ...others]) {
        await assert.rejects(site.open(options), failure('INVALID_OPTION', /^(?!.*BEGIN)/s));
      }
      for (const other of KINDS.filter((each) => each !== kind)) {
        await assert.rejects(
          other.Client.open(site.url),
          failure('WRONG_KIND', RegExp(Client.name)),
        );
        await assert.rejects(
          other.publish(COMMON, {
            out: site.out,
            sign: site.sign,
            ...(other.Client.name === 'FilterClient' && { kind: 'xor' }),
          }),
          { name: 'MaybesetError' },
        );
      }
      assert.throws(() => new Client(), failure('INVALID_OPTION'));

      const client = await site.open({ publicKey: `${site.publicKey}\n` });
      await site.publish('second.example');
      const refreshing = client.refresh();
      client.free();
      await assert.rejects(refreshing, failure('DISPOSED'));
      await assert.rejects(holds(client, 'first.example'), failure('DISPOSED'));
      assert.throws(() => client.info(), failure('DISPOSED'));
    });
  });
}
