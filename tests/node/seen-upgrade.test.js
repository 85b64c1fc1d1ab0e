// The files of tests/golden/seen-0.1.0 and seen-0.2.0, which tests/golden/README.md describes.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { SeenSet } from 'maybeset';
import { fileStore } from 'maybeset/node';
import { SeenServer } from 'maybeset/server';
import { temporaryFolder } from './support/helpers.js';
import { syncWith } from './support/seen.js';

const DAY = 86_400_000;
const KEYS = ['deleted', 'old', 'renewed', 'restored', 'new'];

function loader(release = '0.1.0', day = 20_005) {
  const clock = { day, now: () => clock.day * DAY };
  const fileOf = (name) =>
    readFileSync(new URL(`../golden/seen-${release}/${name}.mset`, import.meta.url));
  return [
    (name, options) => SeenSet.fromBytes(fileOf(name), { now: clock.now, ...options }),
    clock,
  ];
}

describe('a SeenSet from 0.1.0', () => {
  it('opens with its deletes and deadlines, and keeps them when it is saved again', () => {
    const [load, clock] = loader();
    const copies = [load('phone'), SeenSet.fromBytes(load('phone').toBytes(), { now: clock.now })];
    for (const [day, gone] of [
      [20_010.999, 1],
      [20_011, 2],
      [20_015.999, 2],
      [20_016, 5],
    ]) {
      clock.day = day;
      for (const seen of copies) assert.deepEqual(seen.unseen(KEYS), KEYS.slice(0, gone));
    }
  });

  it('merges and syncs with old copies and new ones', async () => {
    const [load, { now }] = loader();
    const server = new SeenSet({ ttl: 10 * DAY, now });
    server.add('fresh');
    for (const name of ['phone', 'laptop']) await load(name).sync((bytes) => server.respond(bytes));
    for (const seen of [server, load('laptop').merge(server)]) {
      assert.deepEqual([seen.unseen([...KEYS, 'laptop', 'fresh']), seen.size], [['deleted'], 6]);
    }
    server.delete('renewed');
    server.add('deleted');
    assert.deepEqual(server.merge(load('phone')).unseen(KEYS), ['renewed']);
    server.erase();
    assert.equal(load('phone').merge(server).size, 0);
  });

  it('keeps the reads of a clock that was ahead, at the times that they were given', () => {
    const [load, clock] = loader();
    const seen = load('ahead');
    assert.equal(seen.size, 2);
    clock.day = 20_376;
    assert.equal(seen.size, 0);
  });
});

for (const suffix of ['', '-ttl']) {
  describe(`a SeenSet from 0.2.0, ${suffix ? 'with' : 'without'} a ttl`, () => {
    const GONE = ['erased', 'unheard', 'deleted'];
    const ALL = [...GONE, 'synced', 'imported', 'unsynced'];
    function copies() {
      const [load, clock] = loader('0.2.0', 20_002.5);
      return [(name, options) => load(name + suffix, options), clock];
    }

    it('opens whole, and its erasure still reaches a copy that had not learnt of it', async () => {
      const [load, { now }] = copies();
      const [server, phone, stale] = ['server', 'phone', 'stale'].map((name) => load(name));
      assert.deepEqual([server.size, phone.size, stale.size], [3, 3, 2]);
      for (const seen of [stale, phone, stale]) await syncWith(seen, server);
      for (const seen of [server, phone, stale, SeenSet.fromBytes(server.toBytes(), { now })]) {
        assert.deepEqual(seen.unseen(ALL), GONE);
      }
    });

    it('loses no read when it gets an owner', async () => {
      const [load] = copies();
      for (const phone of [load('phone'), load('phone').withOptions({ owner: 'ada' })]) {
        const server = load('server', { owner: 'ada' });
        await syncWith(phone, server);
        assert.deepEqual(server.merge(load('stale')).unseen(ALL), ['erased', 'unheard']);
      }
    });

    it("keeps an unsynced delete through the changelog's steps, which end with a SeenServer", async (t) => {
      const [load, { now }] = copies();
      const [server, phone] = [load('server'), load('phone')];
      await syncWith(phone, server);

      // The server in the guide of 0.2.0 gave a user's file this name.
      const folder = temporaryFolder(t);
      const name = `${createHash('sha256').update('ada').digest('hex')}.mset`;
      writeFileSync(join(folder, name), server.toBytes());
      const histories = new SeenServer({ store: fileStore(folder), user: () => 'ada', now });
      assert.deepEqual(await histories.unseen('ada', ALL), GONE);

      t.mock.method(globalThis, 'fetch', (url, init) => histories.fetch(new Request(url, init)));
      const owned = phone.withOptions({ owner: 'ada' });
      await owned.sync('http://127.0.0.1/history/ada');
      assert.deepEqual([owned.unseen(ALL), await histories.unseen('ada', ALL)], [GONE, GONE]);
    });

    it('keeps a read from within a day after its erasure', () => {
      const [load, { now }] = copies();
      const newcomer = new SeenSet({ now });
      newcomer.add('later');
      newcomer.add('earlier', { at: 20_001.99 * DAY });
      const server = load('server').merge(newcomer);
      assert.deepEqual(server.unseen(['earlier', 'later']), ['earlier']);
      assert.equal(server.add('import', { at: 20_002.1 * DAY }), true);
    });

    it('loses a read to an erasure in another file, unless its date shows that it came later', () => {
      const [load] = copies();
      assert.equal(load('server').merge(load('laptop')).has('later'), suffix === '-ttl');
    });

    it('loses all its reads to a new erasure, and none that follow that', () => {
      const [load, clock] = copies();
      clock.day = 20_002.1;
      const [eraser, phone] = [new SeenSet({ now: clock.now }), load('phone')];
      eraser.erase();
      clock.day = 20_002.3;
      phone.add('synced');
      assert.deepEqual([phone.merge(eraser).size, phone.has('synced')], [1, true]);
    });

    it('keeps its deadlines, and starts a first ttl when it gets one', () => {
      const [load, clock] = copies();
      const [server, phone] = [load('server').withOptions({ ttl: 10 * DAY }), load('phone')];
      clock.day = 20_009.9;
      assert.deepEqual(server.merge(phone).unseen(ALL), GONE);
      clock.day = 20_012.4;
      assert.deepEqual(server.unseen(ALL), [...GONE, 'imported']);
      clock.day = 20_020;
      assert.equal(server.size, 0);
    });
  });
}
