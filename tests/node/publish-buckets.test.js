// The buckets that confirm a hit, and their changes.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BlocklistClient, FilterClient } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { host, hosts, unreachable } from './support/blocklist.js';
import { workspace } from './support/cli.js';
import { failure, range, temporaryFolder } from './support/helpers.js';
import { filesIn, keyPair } from './support/published.js';

const { sign, publicKey } = await keyPair();
const sum = (numbers) => [...numbers].reduce((total, each) => total + each, 0);
const manifestOf = (out) => JSON.parse(readFileSync(join(out, 'manifest.json')));

describe("a blocklist's update", () => {
  it('of 1% of 100,000 entries takes at most 32 files, and a twentieth of the bytes', async (t) => {
    const [out, all] = [temporaryFolder(t), hosts(101_000)];
    await publishBlocklist(all.slice(0, 100_000), { out, sign });
    const before = filesIn(out);
    await publishBlocklist(all.slice(1000), { out, sign });
    const added = [...filesIn(out)].filter(([name]) => !before.has(name)).map(([, size]) => size);
    t.diagnostic(`${added.length} files, ${sum(added)} of ${sum(before.values())} bytes`);
    assert.ok(added.length <= 32 && sum(added) <= sum(before.values()) / 20);
  });

  it('confirms exactly, as entries come, go and move between lists', async (t) => {
    const [out, all] = [temporaryFolder(t), hosts(1200)];
    const kept = new Set();
    for (const feeds of [
      { a: all.slice(0, 1000), b: all.slice(900, 1100) },
      { b: all.slice(880, 1110), a: all.slice(20, 990) },
      { a: all.slice(0, 1000), c: all.slice(1000, 1120) },
      { a: all.slice(0, 1000), b: all.slice(900, 1100) },
      { renamed: all.slice(0, 1000), b: all.slice(900, 1100) },
    ]) {
      const { update } = await publishBlocklist(feeds, { out, sign, falsePositiveRate: 0.001 });
      assert.equal(update, kept.size ? 'patch' : 'base');
      kept.add(manifestOf(out).buckets.id);
      const lookups = await (await BlocklistClient.open(out, { publicKey })).lookupMany(all);
      const listsOf = (url) =>
        Object.keys(feeds)
          .filter((name) => feeds[name].includes(url))
          .sort();
      assert.deepEqual(
        lookups.map(({ lists }) => lists),
        all.map(listsOf),
      );
    }
    assert.equal(kept.size, 2, 'only renaming most entries makes new buckets');
  });

  it('replaces buckets that are damaged, and a client follows to the same ones at a new address', async (t) => {
    const out = temporaryFolder(t);
    await publishBlocklist(hosts(1000), { out, sign });
    const client = await BlocklistClient.open(out, { publicKey });
    rmSync(join(out, `buckets-${manifestOf(out).buckets.id}`), { recursive: true });
    assert.equal(await client.verify('bad-1.example'), 'unconfirmed');
    await publishBlocklist(hosts(1000), { out, sign });
    assert.equal(await client.verify('bad-1.example'), 'listed');
  });
});

describe('confirm', () => {
  const [KEYS, OTHERS] = [range(2000), range(500, 'other-')];
  const confirmed = (client, keys) => Promise.all(keys.map((key) => client.confirm(key)));

  it('is exact through patches, sends nothing for a "no", and rejects if it cannot tell', async (t) => {
    const out = temporaryFolder(t);
    await publish(KEYS, { out, sign, folderName: 'lists', confirm: true, falsePositiveRate: 0.1 });
    const site = await host(t, { read: (file) => readFileSync(join(out, file)) });
    const client = await FilterClient.open(site.url, { publicKey });
    const [mistaken, absent] = [true, false].map((is) =>
      OTHERS.filter((key) => client.has(key) === is),
    );
    site.asked();
    assert.ok(!(await confirmed(client, absent)).includes(true));
    assert.deepEqual(site.asked(), []);
    assert.ok(mistaken.length > 10 && !(await confirmed(client, mistaken)).includes(true));

    const now = [...KEYS.slice(20), ...mistaken.slice(0, 5), ...absent.slice(0, 5)];
    assert.equal((await publish(now, { out, sign })).update, 'patch');
    await client.refresh();
    const changes = `buckets-${manifestOf(out).changes.id}`;
    for (const [code, tamper] of [
      ['FETCH_FAILED', unreachable],
      ['UNTRUSTED', () => '\n'],
    ]) {
      site.tamper = (file) => (file.startsWith(changes) ? tamper() : undefined);
      await assert.rejects(client.confirm(KEYS[100]), failure(code));
    }
    site.tamper = undefined;
    const all = [...KEYS, ...OTHERS];
    assert.deepEqual(
      await confirmed(client, all),
      all.map((key) => now.includes(key)),
    );
  });

  it('takes every kind of key, from a program and from the command line', async (t) => {
    const cli = workspace(t);
    await publish([42, 'ключ', Uint8Array.of(255), 'a\ud83d'], {
      out: cli.path('a'),
      confirm: true,
    });
    cli.ok('publish -o b --confirm', '42\r\nключ\n');
    const [a, b] = await Promise.all(['a', 'b'].map((name) => FilterClient.open(cli.path(name))));
    const keys = ['42', 42n, Buffer.from('ключ'), Uint8Array.of(255).buffer, 'a\ud83d'];
    assert.deepEqual(await confirmed(a, keys), [true, true, true, true, true]);
    assert.deepEqual(await confirmed(b, keys), [true, true, true, false, false]);
    const reused = Buffer.from('42');
    const answer = a.confirm(reused);
    reused.fill(0);
    assert.equal(await answer, true);
    await assert.rejects(a.confirm({}), failure('INVALID_KEY'));
  });

  it('can be turned on and off, and is only for a static filter', async (t) => {
    const cli = workspace(t, { keys: KEYS.join('\n') });
    const out = cli.path('site');
    await publish(KEYS, { out });
    const client = await FilterClient.open(out);
    await assert.rejects(client.confirm('a'), failure('WRONG_KIND', /--confirm/));
    await publish(KEYS, { out, confirm: true });
    assert.equal(await client.confirm(KEYS[0]), true);
    cli.fails('publish keys -o site --kind xor', /--confirm, which this folder has .* static/);
    cli.fails('publish keys -o other --confirm --shards 2', /--confirm needs a static filter/);
    cli.ok('publish keys -o site --no-confirm');
    assert.equal(manifestOf(out).buckets, undefined);
  });
});
