// The attacks on a repository that The Update Framework names, by whoever can write to the host.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { failure, serve } from './support/helpers.js';
import { COMMON, DAY, edited, KINDS, keyPair, signedSite, withClock } from './support/published.js';

const MANIFEST = 'manifest.json';
const TEN_YEARS = 3650 * DAY;

for (const kind of KINDS) {
  const { Client, holds } = kind;

  /** A client of a first version, which has `first.example`. */
  async function start(t, options) {
    const site = await signedSite(t, kind);
    await site.publish('first.example');
    const client = await site.open(options);
    assert.equal(await holds(client, 'first.example'), true);
    return { site, client };
  }

  /** Asserts that a new client gives no answer about `key`. */
  async function assertNoAnswer(site, key) {
    const answer = await site
      .open()
      .then((client) => holds(client, key))
      .catch((error) => error.code);
    assert.match(`${answer}`, /^(?:UNTRUSTED|unconfirmed)$/);
  }

  describe(`${Client.name} with a public key`, () => {
    it('arbitrary content: refuses what its key has not signed, and keeps the last good version', async (t) => {
      const { site, client } = await start(t);
      const out = join(site.scratch, 'forged');
      const forged = (file) => readFileSync(join(out, file));
      const { signatures } = JSON.parse(site.snapshot()(MANIFEST));
      for (const [options, changes] of [
        [{}, {}],
        [{ sign: (await keyPair()).sign, first: true }, {}],
        [{ unsigned: true }, { signatures }],
        [{}, { signatures: [0, null, '?'] }],
      ]) {
        await kind.publish(['forged.example'], { out, ...options });
        site.tamper = (file) => (file === MANIFEST ? edited(forged(file), changes) : forged(file));
        await assert.rejects(client.refresh(), failure('UNTRUSTED'));
        await assert.rejects(site.open(), failure('UNTRUSTED'));
        assert.equal(client.info().lastError.code, 'UNTRUSTED');
        assert.equal(await holds(client, 'first.example'), true);
      }
      site.tamper = undefined;
      assert.deepEqual([await client.refresh(), client.info().lastError], [false, undefined]);
    });

    it('rollback: refuses an older version, after a restart too, and says why', async (t) => {
      const site = await signedSite(t, kind);
      const cacheDir = join(site.scratch, 'cache');
      await withClock(t, -12 * DAY, () => site.publish('first.example'));
      const yesterday = site.snapshot();
      await site.publish('second.example');
      const client = await site.open({ cacheDir });
      assert.equal(await holds(client, 'second.example'), true);
      site.tamper = (file) => (file === MANIFEST ? yesterday(file) : undefined);
      assert.equal(await withClock(t, -10 * DAY, () => client.refresh()), false);
      assert.equal(await client.refresh(), false);
      for (const each of [client, await site.open({ cacheDir })]) {
        assert.match(each.info().lastError.message, /older than the one in use; to roll back/);
        assert.equal(await holds(each, 'second.example'), true);
      }

      site.tamper = undefined;
      await site.publish('first.example');
      assert.deepEqual(
        [await client.refresh(), await holds(client, 'second.example')],
        [true, false],
      );
    });

    it('freeze: goes stale when no later version comes, and an expiry cannot be extended', async (t) => {
      const { site, client } = await start(t);
      const { publishedAt, expiresAt, stale } = client.info();
      assert.deepEqual([expiresAt - publishedAt, stale], [7 * DAY, false]);
      await withClock(t, 8 * DAY, async () => {
        assert.deepEqual([await client.refresh(), client.info().stale], [false, true]);
        assert.equal((await site.open()).info().stale, true);
        const dates = { version: Date.now(), expires: Date.now() + DAY };
        site.tamper = (file, read) => edited(read(file), dates);
        await assert.rejects(client.refresh(), failure('UNTRUSTED'));

        site.tamper = undefined;
        await site.publish('first.example');
        assert.deepEqual([await client.refresh(), client.info().stale], [true, false]);
      });
    });

    for (const isRebuilt of [true, false]) {
      it(`fast-forward: recovers from a version of ten years hence, in ${isRebuilt ? 'a new' : 'the same'} folder`, async (t) => {
        const { site, client: current } = await start(t);
        const cacheDir = join(site.scratch, 'cache');
        await withClock(t, TEN_YEARS, () => site.publish('future.example'));
        const future = site.snapshot();
        assert.equal(await current.refresh(), false);
        assert.match(current.info().lastError.message, /in the future/);
        const misled = await site.open({ cacheDir });
        assert.deepEqual(
          [misled.info().stale, await holds(misled, 'future.example')],
          [true, true],
        );

        if (isRebuilt) rmSync(site.out, { recursive: true });
        const { publishedAt, warnings } = await site.publish('third.example');
        assert.ok(publishedAt <= Date.now());
        assert.equal(warnings.length, isRebuilt ? 0 : 1);
        assert.deepEqual([await current.refresh(), await misled.refresh()], [true, true]);
        const restarted = await site.open({ cacheDir, refresh: false });
        for (const each of [current, misled, restarted]) {
          assert.deepEqual([await holds(each, 'third.example'), each.info().stale], [true, false]);
        }
        site.tamper = future;
        assert.equal(await misled.refresh(), false, 'a replay of that version');
      });
    }

    it('mix and match: takes no file of one version for that of another', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('zeroth.example');
      await site.publish('first.example');
      const first = site.snapshot();
      const { patch, buckets, changes } = JSON.parse(first(MANIFEST));
      await site.publish('second.example');
      site.tamper = (file) => {
        const earlier = file
          .replace(/(?<=^patch-)\w+/, patch?.id)
          .replace(/(?<=^buckets-)\w+/, (changes ?? buckets)?.id);
        return earlier === file ? undefined : first(earlier);
      };
      await assertNoAnswer(site, 'second.example');

      site.tamper = (file, read) =>
        file === MANIFEST ? edited(read(file), { patch, buckets, changes }) : undefined;
      await assertNoAnswer(site, 'second.example');
    });

    it('endless data: stops reading each file soon after the length that it should have', async (t) => {
      const site = await signedSite(t, kind);
      await site.publish('first.example');
      const read = site.snapshot();
      const large = Client.name === 'ShardedFilter' ? 'shard' : 'base';
      const endless = new Set([
        'manifest',
        large,
        ...(JSON.parse(read(MANIFEST)).buckets ? ['buckets'] : []),
      ]);
      for (const name of endless) {
        let sent = 0;
        site.url = await serve(t, ({ url }, response) => {
          const file = url.replace('/lists/', '');
          if (!file.startsWith(name)) return response.end(read(file));
          const more = () => {
            sent += 2 ** 14;
            response.write(Buffer.alloc(2 ** 14), (error) => error || setImmediate(more));
          };
          more();
        });
        site.url += '/lists';
        if (name === 'manifest') await assert.rejects(site.open(), failure('TOO_LARGE'));
        else await assertNoAnswer(site, COMMON[0]);
        assert.ok(sent > 0 && sent < 2 ** 25, `${name}: ${sent} bytes`);
      }
    });
  });
}
