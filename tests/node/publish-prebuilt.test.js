import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  BinaryFuseFilter,
  ExactSet,
  FilterClient,
  ShardedFilter,
  StaticFilter,
  StaticMap,
  XorFilter,
} from 'maybeset';
import { publish, publishBlocklist, publishPrebuilt } from 'maybeset/node';
import { bytesOf, workspace } from './support/cli.js';
import { failure, hits, range, temporaryFolder } from './support/helpers.js';
import { filesIn, HOUR, keyPair, withEnv } from './support/published.js';

const KEYS = range(2000);
const { sign, publicKey } = await keyPair();
const golden = (name) => fs.readFileSync(new URL(`../golden/files/${name}.mset`, import.meta.url));
const manifestOf = (out) => JSON.parse(fs.readFileSync(join(out, 'manifest.json')));

describe('publishPrebuilt', () => {
  it('publishes every static kind byte for byte, and a client follows', async (t) => {
    const out = temporaryFolder(t);
    const options = { seed: 7, metadata: 'built elsewhere' };
    let client;
    for (const filter of [
      StaticFilter.build(KEYS, options),
      ExactSet.build(KEYS, ['absent'], options),
      XorFilter.build(KEYS, options),
      BinaryFuseFilter.build(KEYS, options),
      StaticMap.build(
        KEYS.map((key, index) => [key, index]),
        options,
      ),
    ]) {
      const bytes = filter.toBytes();
      const { update, count, byteLength, warnings } = await publishPrebuilt(bytes, { out, sign });
      assert.deepEqual([update, count, byteLength], ['base', 2000, bytes.length]);
      assert.match(warnings.join(), client ? /^the folder's kind changes from [^,]*$/ : /^$/);
      assert.ok(fs.readFileSync(join(out, `base-${manifestOf(out).base.id}.mset`)).equals(bytes));
      client ??= await FilterClient.open(out, { publicKey });
      await client.refresh();
      const { kind, seed, metadata, verified } = client.info();
      assert.deepEqual(
        [kind, seed, metadata, verified],
        [filter.info().kind, 7, 'built elsewhere', true],
      );
      assert.equal(hits(client, KEYS), 2000);
    }
    assert.equal(client.get(KEYS[5]), 5);
  });

  it('writes only a manifest for an unchanged file, unless its copy is damaged', async (t) => {
    const out = temporaryFolder(t);
    const first = await publishPrebuilt(bytesOf(KEYS), { out, sign });
    const names = [...filesIn(out).keys()];
    const again = await publishPrebuilt(bytesOf(KEYS), { out, sign });
    assert.deepEqual([again.update, again.byteLength, again.warnings], ['none', 0, []]);
    assert.ok(again.expiresAt > first.expiresAt);
    assert.deepEqual([...filesIn(out).keys()], names);
    fs.writeFileSync(join(out, `base-${manifestOf(out).base.id}.mset`), 'damaged');
    assert.equal((await publishPrebuilt(bytesOf(KEYS), { out, sign })).update, 'base');
    assert.equal(hits(await FilterClient.open(out, { publicKey }), KEYS), 2000);
  });

  for (const [title, signing] of [
    ['a signed', { sign }],
    ['an unsigned', {}],
  ]) {
    it(`takes ${title} folder from keys to a file and back`, async (t) => {
      withEnv(t, { XDG_CACHE_HOME: temporaryFolder(t) });
      const options = { out: temporaryFolder(t), ...signing };
      await publish(KEYS, { ...options, falsePositiveRate: 1e-9 });
      const client = await FilterClient.open(options.out);
      const file = StaticFilter.build([...KEYS, 'b'], { falsePositiveRate: 1e-6, seed: 7 });
      for (const [run, update, members] of [
        [() => publish([...KEYS, 'a'], options), 'patch', ['a']],
        [() => publishPrebuilt(file.toBytes(), options), 'base', ['b']],
        [() => publish([...KEYS, 'c'], options), 'base', ['c']],
        [() => publish([...KEYS, 'c', 'd'], options), 'patch', ['c', 'd']],
      ]) {
        const result = await run();
        assert.deepEqual([result.update, result.warnings], [update, []]);
        await client.refresh();
        assert.deepEqual(
          [...'abcd'].filter((key) => client.has(key)),
          members,
        );
        assert.equal(hits(client, KEYS), 2000);
      }
      const { seed, falsePositiveRate } = client.info();
      assert.ok(seed === 7 && falsePositiveRate > 5e-7 && falsePositiveRate <= 1e-6);
    });
  }

  it('drops the patch when the file is the base itself', async (t) => {
    const options = { out: temporaryFolder(t), sign };
    await publish(KEYS, { ...options, falsePositiveRate: 1e-9 });
    await publish(KEYS.slice(1), options);
    const client = await FilterClient.open(options.out);
    assert.equal(client.has(KEYS[0]), false);
    const base = fs.readFileSync(join(options.out, `base-${manifestOf(options.out).base.id}.mset`));
    await publishPrebuilt(base, options);
    await client.refresh();
    assert.equal(client.has(KEYS[0]), true);
  });

  it('takes a filter that has been patched', async (t) => {
    const out = temporaryFolder(t);
    const filter = StaticFilter.build(KEYS, { falsePositiveRate: 1e-6 });
    filter.applyPatch(filter.createPatch(KEYS, [...KEYS.slice(1), 'new']));
    await publishPrebuilt(filter.toBytes(), { out, sign });
    const client = await FilterClient.open(out);
    assert.deepEqual([client.has(KEYS[0]), client.has('new')], [false, true]);
  });

  it('takes over a folder of 0.2.0, and still asks a later run for its known-absent keys', async (t) => {
    const out = temporaryFolder(t);
    fs.cpSync(new URL('fixtures/static-0.2.0', import.meta.url), out, { recursive: true });
    const client = await FilterClient.open(out);
    const options = { out, unsigned: true, folderName: basename(out) };
    const { warnings } = await publishPrebuilt(bytesOf(KEYS), options);
    assert.match(warnings.join(), /^the folder was published with known-absent keys; [^,]*$/);
    assert.deepEqual((await publishPrebuilt(bytesOf(KEYS), options)).warnings, []);
    assert.ok(!fs.readdirSync(out).some((name) => name.startsWith('keys-')));
    await client.refresh();
    assert.equal(hits(client, KEYS), 2000);
    await assert.rejects(publish(KEYS, options), failure('INCOMPATIBLE', /knownAbsent/));
  });

  it('guards the size by the count in the file', async (t) => {
    const options = { out: temporaryFolder(t), sign };
    await publish(KEYS, { ...options, falsePositiveRate: 1e-6 });
    const shrinks = failure('INCOMPATIBLE', /from 2,000 keys to 999/);
    await assert.rejects(publishPrebuilt(bytesOf(range(999)), options), shrinks);
    await publishPrebuilt(bytesOf(range(999), 1e-4), { ...options, allowShrink: true });
    await assert.rejects(publish(range(400), options), failure('INCOMPATIBLE', /from 999 keys/));
    const empty = { ...options, allowShrink: true };
    await assert.rejects(publishPrebuilt(bytesOf([]), empty), failure('INVALID_KEY', /allowEmpty/));
    await publishPrebuilt(bytesOf([]), { ...empty, allowEmpty: true });
    // An empty file has no rate, so the one before it stays.
    await publish(KEYS, options);
    assert.ok((await FilterClient.open(options.out)).info().falsePositiveRate <= 1e-4);
  });

  it('turns exact answers off only when it is told to', async (t) => {
    const options = { out: temporaryFolder(t), sign };
    await publish(KEYS, { ...options, confirm: true });
    const file = bytesOf(KEYS);
    await assert.rejects(publishPrebuilt(file, options), failure('INCOMPATIBLE', /confirm: false/));
    await assert.rejects(
      publishPrebuilt(file, { ...options, confirm: true }),
      failure('INVALID_OPTION', /needs the keys/),
    );
    await publishPrebuilt(file, { ...options, confirm: false });
    await assert.rejects(
      (await FilterClient.open(options.out)).confirm('a'),
      failure('WRONG_KIND'),
    );
  });

  it('refuses a folder whose clients are of another class', async (t) => {
    const [shards, list] = [temporaryFolder(t), temporaryFolder(t)];
    await publish(KEYS, { out: shards, sign, shards: 2 });
    await publishBlocklist(['bad.example'], { out: list, sign });
    for (const out of [shards, list]) {
      await assert.rejects(
        publishPrebuilt(bytesOf(KEYS), { out, sign }),
        failure('INCOMPATIBLE', /cannot read "static"/),
      );
    }
  });

  it('refuses what a client could not load, and writes nothing', async (t) => {
    const out = join(temporaryFolder(t), 'site');
    const file = bytesOf(KEYS);
    for (const [bad, code, message] of [
      [file.subarray(0, -1), 'CORRUPT_DATA'],
      [Buffer.concat([file, Buffer.from('\n')]), 'CORRUPT_DATA'],
      [file.map((byte, index) => (index === 500 ? ~byte : byte)), 'CORRUPT_DATA'],
      [new Uint8Array(), 'CORRUPT_DATA'],
      ['hot.mset', 'CORRUPT_DATA', /Uint8Array/],
      [golden('patch'), 'WRONG_KIND', /"patch".*the whole filter/],
      [golden('bloom'), 'WRONG_KIND', /"bloom".*build it as one of .*static/],
      [golden('hyperloglog'), 'WRONG_KIND', /"hyperloglog"/],
      [golden('url-blocklist-v2'), 'WRONG_KIND', /"url-blocklist".*blocklist publish/],
      [golden('sharded'), 'WRONG_KIND', /"sharded".*its whole folder/],
    ]) {
      await assert.rejects(publishPrebuilt(bad, { out }), failure(code, message));
    }
    await assert.rejects(
      publishPrebuilt(file, { out, seed: 1 }),
      failure('INVALID_OPTION', /"seed"/),
    );
    assert.equal(fs.existsSync(out), false);
  });

  it('publishes the bytes that it checked, though the caller reuses its buffer', async (t) => {
    const [out, file] = [temporaryFolder(t), bytesOf(KEYS)];
    const running = publishPrebuilt(file, { out, sign });
    file.fill(0);
    await running;
    assert.equal(hits(await FilterClient.open(out), KEYS), 2000);
  });
});

describe('maybeset publish --prebuilt', () => {
  const file = bytesOf(KEYS);

  it('reads a file, a gzip file or standard input, with the options of a folder', async (t) => {
    const cli = workspace(t, { 'key.pem': sign, 'a.mset': file, 'a.mset.gz': gzipSync(file) });
    const line = 'publish -o site --sign key.pem --prebuilt';
    const { stderr } = cli.run(`${line} a.mset --folder-name hot --expires 2h --fail-closed`);
    assert.match(stderr, /^site: 2,000 keys, a base of [\d,]+ bytes, expires/);
    assert.match(cli.run(`${line} a.mset.gz --no-confirm`).stderr, /^site: 2,000 keys, unchanged/);
    assert.match(cli.run(`${line} -`, file).stderr, /^site: 2,000 keys, unchanged/);
    const client = await FilterClient.open(cli.path('site'), { publicKey, folderName: 'hot' });
    const { failClosed, publishedAt, expiresAt } = client.info();
    assert.deepEqual([failClosed, expiresAt - publishedAt], [true, 2 * HOUR]);
    assert.equal(hits(client, KEYS), 2000);
    cli.fails('publish -o site --prebuilt a.mset', /it is signed; give --sign/);
    cli.fails(`${line} -`, /shrink.*--allow-shrink/, bytesOf(['a']));
    cli.ok(`${line} - --allow-shrink --allow-empty`, bytesOf([]));
  });

  it('publishes a folder of shards, unless one is missing or from another build', async (t) => {
    const cli = workspace(t, { 'key.pem': sign });
    cli.ok(`build --shards 3 --seed ${2n ** 64n - 1n} --metadata hot -o built`, KEYS.join('\n'));
    const line = 'publish -o site --sign key.pem --prebuilt';
    cli.ok(`${line} built`);
    const filter = await ShardedFilter.open(cli.path('site'), { publicKey });
    assert.ok((await filter.hasMany(KEYS)).every(Boolean));
    assert.deepEqual([filter.info().shards, filter.info().metadata], [3, 'hot']);

    const published = manifestOf(cli.path('site'));
    const [, shard] = fs.readdirSync(cli.path('built')).sort();
    fs.writeFileSync(cli.path(`built/${shard}`), bytesOf(['other']));
    cli.fails(`${line} built`, /shard-00000-.*: this is not the shard that the manifest lists/);
    fs.rmSync(cli.path(`built/${shard}`));
    cli.fails(`${line} built`, /shard-00000-.* is missing/);
    cli.fails(`${line} .`, /not a folder that maybeset build --shards wrote/);
    assert.deepEqual(manifestOf(cli.path('site')), published);
  });

  it('refuses one shard, and to publish a folder of shards over itself', (t) => {
    const cli = workspace(t, {});
    cli.ok('build --shards 3 -o built', KEYS.join('\n'));
    fs.symlinkSync(cli.path('built'), cli.path('link'));
    const names = fs.readdirSync(cli.path('built')).sort();
    cli.fails(`publish -o site --prebuilt built/${names[1]}`, /one shard.*its whole folder/);
    for (const out of ['built', './built/', 'link', 'built --first']) {
      cli.fails(`publish --prebuilt built -o ${out}`, /that --prebuilt reads.*another --out/);
    }
    assert.deepEqual(fs.readdirSync(cli.path('built')).sort(), names);
    cli.ok('publish --prebuilt built -o site');
  });

  it('refuses keys, the flags that need them, and a file that is no filter', (t) => {
    const cli = workspace(t, {
      'a.mset': file,
      'cut.mset': file.subarray(0, 99),
      'keys.txt': 'a\n',
    });
    const line = 'publish -o site --prebuilt';
    for (const flag of [
      '--rate=0.1',
      '--kind=xor',
      '--shards=2',
      '--seed=1',
      '--metadata=a',
      '--confirm',
      '--known-absent=keys.txt',
      '--value-bits=8',
      '--column=1',
    ]) {
      cli.fails(`${line} a.mset ${flag}`, RegExp(`${flag.split('=')[0]} needs keys`));
    }
    cli.fails(`${line} a.mset keys.txt`, /not both; drop "keys.txt"/);
    cli.fails(`${line}=`, /--prebuilt is empty/);
    cli.fails(`${line} missing.mset`, /missing.mset: no such file/);
    cli.fails(`${line} cut.mset`, /cut.mset: /);
    cli.fails(`${line} keys.txt`, /keys.txt: /);
    assert.equal(fs.existsSync(cli.path('site')), false);
  });

  it('is suggested for a filter that is given as keys', (t) => {
    const cli = workspace(t, { 'a.mset': file });
    cli.fails('publish a.mset -o site', /a.mset: this is a .mset file.*--prebuilt/);
    cli.ok('build -o commands.mset', 'MSET first 1 second 2\n');
  });
});
