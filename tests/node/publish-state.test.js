// What one run of a publisher leaves for the next, whom it trusts, and what it removes.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { hosts } from './support/blocklist.js';
import { workspace } from './support/cli.js';
import { failure, hits, range, temporaryFolder } from './support/helpers.js';
import { copyOf, fixtureKey } from './support/old-folders.js';
import {
  COMMON,
  DAY,
  edited,
  filesIn,
  HOUR,
  KINDS,
  keyPair,
  signedSite,
  withClock,
  withEnv,
} from './support/published.js';

const KEYS = range(2000);
const { sign, publicKey } = await keyPair();
const namesLike = (folder, pattern) => fs.readdirSync(folder).filter((name) => pattern.test(name));
const manifestPath = (out) => join(out, 'manifest.json');

describe('the state', () => {
  it('of a signed folder goes wherever the folder does, and cannot be read there', async (t) => {
    const [out, moved, cache] = [temporaryFolder(t), temporaryFolder(t), temporaryFolder(t)];
    withEnv(t, { XDG_CACHE_HOME: cache });
    await publishBlocklist(hosts(2000), { out, sign, protect: ['top.example'] });
    fs.cpSync(out, moved, { recursive: true });
    await assert.rejects(
      publishBlocklist(hosts(2001), { out: moved, sign }),
      failure('INCOMPATIBLE', /protect/),
    );
    const { update, warnings } = await publishBlocklist(hosts(2001), {
      out: moved,
      sign,
      protect: [],
    });
    assert.deepEqual([update, warnings, fs.readdirSync(cache)], ['patch', [], []]);

    const plain = copyOf(t, 'static-0.2.0');
    const hash = fs.readFileSync(join(plain, namesLike(plain, /^keys-/)[0])).subarray(0, 8);
    await publish(range(300), { out: plain, sign: fixtureKey().sign, knownAbsent: [] });
    for (const [folder, secret] of [
      [plain, hash],
      [out, 'endsLines'],
    ]) {
      for (const name of filesIn(folder).keys()) {
        const file = fs.readFileSync(join(folder, name));
        assert.ok(
          !file.includes(secret) && !Buffer.from(`${file}`, 'base64').includes(secret),
          name,
        );
      }
    }
  });

  it('of an unsigned folder is in the cache directory, and is for one manifest', async (t) => {
    const [parent, cache] = [temporaryFolder(t), temporaryFolder(t)];
    const out = join(parent, 'site');
    withEnv(t, { XDG_CACHE_HOME: cache });
    await publish(KEYS, { out });
    const first = fs.readFileSync(manifestPath(out));
    assert.equal((await publish(KEYS.slice(1), { out })).update, 'patch');
    assert.deepEqual([namesLike(out, /^(?:state|hashes)/), fs.readdirSync(parent)], [[], ['site']]);
    assert.equal(filesIn(cache).size, 2);

    fs.writeFileSync(manifestPath(out), first);
    const { update, warnings } = await publish(KEYS.slice(2), { out });
    assert.match(`${update} ${warnings}`, /^base .*state is missing.*new base/);
  });

  for (const lost of ['state', 'hashes']) {
    it(`may lose its file ${lost}-*, which costs a new base, but no setting`, async (t) => {
      const out = temporaryFolder(t);
      await publish(KEYS, { out, sign, falsePositiveRate: 1e-6, seed: 7, confirm: true });
      fs.rmSync(join(out, namesLike(out, RegExp(`^${lost}-`))[0]));
      await assert.rejects(publish(['a'], { out, sign }), failure('INCOMPATIBLE', /shrink/));
      const { update, warnings } = await publish(KEYS, { out, sign });
      assert.match(`${update} ${warnings}`, /^base .*new base/);
      const client = await FilterClient.open(out, { publicKey });
      assert.ok(client.info().seed === 7 && client.info().falsePositiveRate < 1e-6);
      assert.equal(await client.confirm(KEYS[0]), true);
      assert.equal((await publish(KEYS.slice(1), { out, sign })).update, 'patch');
    });
  }

  it('cannot be read by a run that stops signing, which still refuses to forget a list', async (t) => {
    const out = temporaryFolder(t);
    await publishBlocklist(COMMON, { out, sign, allow: ['ok.example'] });
    await assert.rejects(publishBlocklist(COMMON, { out, unsigned: true }), /with `allow`/);
    assert.equal(
      (await publishBlocklist(COMMON, { out, unsigned: true, allow: [] })).update,
      'base',
    );
  });

  it('is missed aloud if the manifest is gone', async (t) => {
    const out = temporaryFolder(t);
    await publish(KEYS, { out, sign });
    fs.rmSync(manifestPath(out));
    assert.match(`${(await publish(['a'], { out, sign })).warnings}`, /but no manifest/);
  });

  it('need not be saved, where there is no cache directory', async (t) => {
    const { folder, path } = workspace(t, { file: '' });
    withEnv(t, { XDG_CACHE_HOME: path('file') });
    for (const _ of [1, 2]) {
      const { warnings } = await publish(KEYS, { out: join(folder, 'site') });
      assert.match(warnings.at(-1), /cannot be saved/);
    }
  });

  it('is not written again by a run that changes nothing', async (t) => {
    for (const kind of KINDS) {
      const site = await signedSite(t, kind);
      for (const key of ['a.example', 'b.example']) await site.publish(key);
      const before = [...filesIn(site.out).keys()];
      assert.equal((await site.publish('b.example')).update, 'none');
      assert.deepEqual([...filesIn(site.out).keys()], before);
    }
  });
});

describe('a run that signs', () => {
  it('takes nothing from a manifest that none of its keys signed', async (t) => {
    const out = temporaryFolder(t);
    await publishBlocklist(COMMON, { out, sign });
    const sound = fs.readFileSync(manifestPath(out));
    const notes = { ...JSON.parse(sound).notes, falsePositiveRate: 0.5 };
    for (const forged of [
      edited(sound, { notes }),
      edited(sound, { notes, signatures: [] }),
      edited(sound, { notes, maybeset: 2 }),
      `${sound}`.replace('0.000001', '0.5'),
    ]) {
      fs.writeFileSync(manifestPath(out), forged);
      await assert.rejects(
        publishBlocklist(COMMON, { out, sign }),
        failure('UNTRUSTED', /`first`/),
      );
    }
    const { warnings } = await publishBlocklist(COMMON, { out, sign, first: true });
    assert.deepEqual(warnings, [
      `starting afresh, with kind url-blocklist, rate 0.000001, folder name ${basename(out)}`,
    ]);
    await assert.rejects(
      publishBlocklist(COMMON, { out, sign, first: true }),
      failure('INCOMPATIBLE', /drop `first`/),
    );
  });

  it('uses no field that follows the signed text, and nor does a client', async (t) => {
    const out = temporaryFolder(t);
    await publish(KEYS, { out, sign, falsePositiveRate: 1e-6 });
    const extra = ',"expires":1,"notes":{"sequence":1,"count":1,"falsePositiveRate":0.5}}';
    fs.writeFileSync(
      manifestPath(out),
      `${fs.readFileSync(manifestPath(out))}`.replace(/}\n$/, extra),
    );
    assert.equal((await FilterClient.open(out, { publicKey })).info().stale, false);
    assert.equal((await publish(KEYS, { out, sign })).update, 'none');
  });

  it('changes keys by one run with both, and goes on with patches', async (t) => {
    const [out, next] = [temporaryFolder(t), await keyPair()];
    await publish(KEYS, { out, sign });
    await assert.rejects(publish(KEYS, { out, sign: next.sign }), failure('UNTRUSTED'));
    await publish(KEYS, { out, sign: [next.sign, sign] });
    const { update, warnings } = await publish(KEYS.slice(1), { out, sign: next.sign });
    assert.deepEqual([update, warnings], ['patch', []]);
  });

  it('is not turned into an unsigned one by a variable that is not set', async (t) => {
    const cli = workspace(t);
    for (const empty of [undefined, '', []]) {
      const options = { out: cli.path('site'), sign: empty };
      for (const run of [publish, publishBlocklist]) {
        await assert.rejects(run(COMMON, options), failure('INVALID_OPTION', /`unsigned`/));
      }
      await publish(COMMON, { ...options, unsigned: true });
    }
    cli.fails('publish -o other --sign=', /--sign is empty.*--unsigned/, 'a');
    cli.ok('publish -o other --sign= --unsigned', 'a');
  });
});

describe('a folder that 0.2.0 published', () => {
  it('keeps its settings, takes a patch, and loses its private files', async (t) => {
    const [out, key] = [copyOf(t, 'static-0.2.0'), fixtureKey()];
    const client = await FilterClient.open(out, { publicKey: key.publicKey });
    assert.equal(hits(client, range(302)), 301);
    const options = { out, sign: key.sign, knownAbsent: ['absent'], folderName: basename(out) };
    await assert.rejects(
      publish(range(302), { out, sign: key.sign }),
      failure('INCOMPATIBLE', /knownAbsent/),
    );
    await assert.rejects(publish(range(150), options), failure('INCOMPATIBLE', /from 301 keys/));
    for (const count of [301, 300]) {
      const { update, warnings } = await publish(range(count), options);
      assert.deepEqual([update === 'base', warnings, namesLike(out, /^keys-/)], [false, [], []]);
    }
    await client.refresh();
    assert.deepEqual([hits(client, range(302)), client.info().seed], [300, 7]);
  });

  it('gets a name, which a client of a mirror can be given beforehand', async (t) => {
    const [out, { sign, publicKey }] = [copyOf(t, 'static-0.2.0'), fixtureKey()];
    const ready = await FilterClient.open(out, { publicKey, folderName: 'hot' });
    const unready = await FilterClient.open(out, { publicKey });
    await publish(range(302), { out, sign, knownAbsent: [], folderName: 'hot' });
    assert.deepEqual([await ready.refresh(), hits(ready, range(302))], [true, 302]);
    await assert.rejects(unready.refresh(), failure('UNTRUSTED', /named "hot"/));
  });

  it('takes no forged hashes, though their sum is right', async (t) => {
    const out = copyOf(t, 'static-0.2.0');
    const path = join(out, namesLike(out, /^keys-/)[0]);
    const hashes = new BigUint64Array(new Uint8Array(fs.readFileSync(path)).buffer);
    fs.writeFileSync(path, BigUint64Array.of(hashes.reduce((sum, hash) => sum + hash)));
    const { update } = await publish(range(290), { out, sign: fixtureKey().sign, knownAbsent: [] });
    assert.deepEqual([update, hits(await FilterClient.open(out), range(300))], ['base', 290]);
  });

  it('remembers which feed ended with a line break', async (t) => {
    const cli = workspace(t, { 'list.txt': hosts(203).join('\n') });
    const out = copyOf(t, 'blocklist-0.2.0');
    assert.match(cli.run(`blocklist publish list.txt -o ${out}`).stderr, /may have been cut here/);
  });

  it('keeps the shards that have not changed', async (t) => {
    const [out, key] = [copyOf(t, 'shards-0.2.0'), fixtureKey()];
    const filter = await ShardedFilter.open(out, { publicKey: key.publicKey });
    const before = namesLike(out, /^shard-/).length;
    await publish(range(302), { out, sign: key.sign });
    assert.equal(namesLike(out, /^shard-/).length, before + 1);
    assert.deepEqual([await filter.has('key-300'), await filter.has('key-301')], [true, false]);
    await filter.refresh();
    assert.ok((await filter.hasMany(range(302))).every(Boolean));
  });

  it('keeps its buckets and the sizes of its feeds, but no salt', async (t) => {
    const out = copyOf(t, 'blocklist-0.2.0');
    await assert.rejects(
      publishBlocklist({ a: hosts(90), b: hosts(90, 'b') }, { out }),
      /a would shrink from 202/,
    );
    const { update } = await publishBlocklist(hosts(203), { out });
    assert.deepEqual([update, namesLike(out, /^(?:keys|salt)-/)], ['patch', []]);
    const lookups = await (await BlocklistClient.open(out)).lookupMany(hosts(203));
    assert.ok(lookups.every(({ verdict }) => verdict === 'listed'));
  });
});

describe('a file', () => {
  /** Publishes an xor filter, which has a new base each time, and says which of the bases so far remain. */
  function publisherOf(t, options) {
    const [out, bases] = [temporaryFolder(t), []];
    async function run(offset, more) {
      const entries = [`key-${bases.length}`];
      await withClock(t, offset, () => publish(entries, { out, kind: 'xor', ...options, ...more }));
      bases.push(`base-${JSON.parse(fs.readFileSync(manifestPath(out))).base.id}.mset`);
      return bases.map((name) => Number(fs.existsSync(join(out, name)))).join('');
    }
    return { out, run };
  }

  it('stays until both an hour and three versions have passed since it was dropped', async (t) => {
    const [often, seldom] = [publisherOf(t, { sign }), publisherOf(t, { sign })];
    for (const minutes of [0, 10, 20, 30, 40]) await often.run(minutes * 60_000);
    assert.equal(await often.run(69 * 60_000), '111111');
    assert.equal(await often.run(71 * 60_000), '0111111');
    for (const days of [0, 2, 4]) await seldom.run(days * DAY);
    assert.equal(await seldom.run(6 * DAY), '1111');
    assert.equal(await seldom.run(8 * DAY), '01111');
  });

  it('goes in time too if every run has lost its state', async (t) => {
    const { run } = publisherOf(t, { kind: 'static' });
    const cache = temporaryFolder(t);
    withEnv(t, { XDG_CACHE_HOME: cache });
    let remaining;
    for (let hour = 0; hour < 6; hour++) {
      fs.rmSync(join(cache, 'maybeset'), { recursive: true, force: true });
      remaining = await run(hour * HOUR);
    }
    assert.equal(remaining, '001111');
  });

  it('that was in use stays after a fresh start, however old', async (t) => {
    const { run } = publisherOf(t);
    await run(0);
    assert.equal(await run(5 * DAY, { sign, first: true }), '11');
  });

  it('that a damaged list of shards may have named stays too', async (t) => {
    const out = temporaryFolder(t);
    await publish(KEYS, { out, shards: 2 });
    fs.rmSync(join(out, namesLike(out, /^buckets-/)[0]), { recursive: true });
    await withClock(t, 2 * DAY, () => publish(KEYS, { out }));
    assert.equal(namesLike(out, /^shard-/).length, 4);
  });

  it('that is only named like the manifest of built shards stays', async (t) => {
    const cli = workspace(t, { 'manifest.mset': 'mine' });
    await publish(KEYS, { out: cli.folder, sign, shards: 2, first: true });
    assert.equal(fs.readFileSync(cli.path('manifest.mset'), 'utf8'), 'mine');
  });

  it('that no manifest named goes after a day, unless it is not ours', async (t) => {
    const { out, run } = publisherOf(t, { sign });
    await run(0);
    const names = [
      'patch-0123456789abcdef.mset',
      'buckets-0123456789abcdef/0000.bin',
      'base-notes.txt',
    ];
    fs.mkdirSync(join(out, 'buckets-0123456789abcdef'));
    for (const name of names) fs.writeFileSync(join(out, name), '');
    const remaining = () => names.filter((name) => fs.existsSync(join(out, name)));
    for (const hours of [1, 2, 3, 23]) await run(hours * HOUR);
    assert.deepEqual(remaining(), names);
    await run(25 * HOUR);
    assert.deepEqual(remaining(), ['base-notes.txt']);
  });
});
