import assert from 'node:assert/strict';
import { createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { FilterClient, ShardedFilter } from 'maybeset';
import { publish } from 'maybeset/node';
import { host } from './support/blocklist.js';
import { workspace } from './support/cli.js';
import { assertRateAtMost, failure, hits, range, temporaryFolder } from './support/helpers.js';
import { DAY, keyPair, withClock } from './support/published.js';
import { lines, shardFiles } from './support/shards.js';

const KEYS = range(2000);
const hitsOf = (answers) => answers.filter(Boolean).length;

/** Serves `out`, with a `fetch` that counts the bytes of each reply, its headers too. */
async function metered(t, out) {
  const site = await host(t, { read: (file) => fs.readFileSync(join(out, file)) });
  site.sizes = [];
  site.fetch = async (url, init) => {
    const response = await fetch(url, init);
    const { length } = [...response.headers].join('\r\n');
    site.sizes.push(length + (await response.clone().arrayBuffer()).byteLength);
    return response;
  };
  return site;
}

describe('publish', () => {
  it('refreshes 100 keys added and 100 removed of 100,000, signed, in under 3 KB', async (t) => {
    const [out, { sign, publicKey }] = [temporaryFolder(t), await keyPair()];
    const keys = range(100_100);
    await publish(keys.slice(0, 100_000), { out, sign, folderName: 'lists' });
    const site = await metered(t, out);
    const client = await FilterClient.open(site.url, { publicKey, fetch: site.fetch });
    assert.equal((await publish(keys.slice(100), { out, sign })).update, 'patch');
    site.sizes = [];
    await client.refresh();
    t.diagnostic(`manifest and patch: ${site.sizes.join(' and ')} bytes`);
    assert.ok(site.sizes.length === 2 && site.sizes[0] + site.sizes[1] < 3000);
    assert.deepEqual(
      [hits(client, keys.slice(0, 100)), hits(client, keys.slice(100))],
      [0, 100_000],
    );
    assert.ok(client.info().falsePositiveRate <= 0.01);
    assertRateAtMost(hits(client, range(500_000, 'other-')), 500_000, 0.01);
  });

  it('writes a new base once patches add up to one, or a setting changes', async (t) => {
    const out = temporaryFolder(t);
    const updates = [];
    for (let n = 0; n < 8; n++)
      updates.push((await publish([...KEYS, ...range(100 * n, 'new-')], { out })).update);
    assert.match(updates.join(), /^base,patch,patch,.*base/);
    for (const setting of [
      { falsePositiveRate: 1e-9 },
      { seed: 7 },
      { kind: 'xor', falsePositiveRate: 0.1 },
    ]) {
      assert.equal((await publish(KEYS, { out, ...setting })).update, 'base');
      assert.equal((await publish(KEYS, { out })).update, 'none');
    }
    const { kind, seed } = (await FilterClient.open(out)).info();
    assert.deepEqual([kind, seed], ['xor', 7]);
  });

  it('draws a random seed once', async (t) => {
    const options = { out: temporaryFolder(t), seed: 'random' };
    await publish(KEYS, options);
    assert.equal((await publish(KEYS, options)).update, 'none');
    assert.notEqual((await FilterClient.open(options.out)).info().seed, 0);
  });

  it('publishes every static kind, and a client follows from one to the next', async (t) => {
    const out = temporaryFolder(t);
    await publish(new Map([['https', 443]]), { out, kind: 'static-map', falsePositiveRate: 1e-6 });
    const client = await FilterClient.open(out);
    assert.deepEqual([client.get('https'), client.get('gopher')], [443, undefined]);
    for (const kind of ['static', 'exact-set', 'xor', 'binary-fuse']) {
      await publish(KEYS, { out, kind, metadata: kind });
      await client.refresh();
      const info = client.info();
      assert.deepEqual([info.kind, info.metadata, info.count], [kind, kind, 2000]);
      assert.deepEqual([hits(client, KEYS), client.has('https')], [2000, false]);
      assert.throws(() => client.get('key-1'), failure('WRONG_KIND'));
    }
  });

  it('keeps knownAbsent through patches, and refuses to forget it', async (t) => {
    const knownAbsent = range(300, 'absent-');
    for (const shards of [undefined, 3]) {
      const options = { out: temporaryFolder(t), falsePositiveRate: 0.2, shards };
      await publish(KEYS, { ...options, knownAbsent });
      await assert.rejects(publish(KEYS, options), failure('INCOMPATIBLE', /knownAbsent/));
      const exact = { out: options.out, kind: 'exact-set' };
      if (!shards) await assert.rejects(publish(KEYS, exact), failure('INCOMPATIBLE'));
      const { update } = await publish(KEYS.slice(1), { ...options, knownAbsent });
      assert.equal(update, shards ? 'shards' : 'patch');
      const client = await (shards ? ShardedFilter : FilterClient).open(options.out);
      assert.ok(!(await client.hasMany(knownAbsent)).includes(1));
      await publish(KEYS, { ...options, knownAbsent: [] });
      await publish(KEYS, options);
    }
  });

  it('takes keys from any iterable, and from CommonJS', async (t) => {
    const cli = workspace(t, { 'keys.txt': lines(range(5000, '')) });
    const out = cli.path('site');
    function* reusing() {
      const buffer = Buffer.alloc(4);
      for (let i = 0; i < 5000; i++) yield buffer.subarray(0, buffer.write(`${i}`));
    }
    await createRequire(import.meta.url)('maybeset/node').publish(reusing(), { out });
    assert.equal((await publish(Uint32Array.from(range(5000, '')), { out })).update, 'none');
    assert.equal(
      (await publish((await open(cli.path('keys.txt'))).readLines(), { out })).update,
      'none',
    );
    assert.match(cli.run('publish keys.txt --out site').stderr, /5,000 keys, unchanged/);
  });

  it('refuses bad input, and leaves nothing behind', async (t) => {
    const folder = temporaryFolder(t);
    const out = join(folder, 'site');
    const stream = fs.createReadStream(new URL(import.meta.url));
    for (const keys of [
      'keys.txt',
      [],
      [1.5],
      [['a', 1]],
      stream,
      new Response('a').body,
      undefined,
    ]) {
      await assert.rejects(publish(keys, { out }), failure('INVALID_KEY'));
    }
    stream.destroy();
    for (const options of [
      { out: undefined },
      { rate: 0.1 },
      { falsePositiveRate: 1.05 },
      { kind: 'bloom' },
      { kind: 'xor', shards: 2 },
      { shards: 0 },
      { valueBits: 3 },
      { seed: -1 },
      ...['7', '1M', '0d', 'soon', -1, null].map((expires) => ({ expires })),
      ...['', [], 'missing.pem', 5].map((sign) => ({ sign })),
    ]) {
      await assert.rejects(publish(KEYS, { out, ...options }), failure('INVALID_OPTION'));
    }
    assert.deepEqual(fs.readdirSync(folder), []);
  });

  it('writes a patch at the lowest rate too', async (t) => {
    const options = { out: temporaryFolder(t), falsePositiveRate: 1e-9 };
    await publish(range(50_000), options);
    const { update, byteLength } = await publish(range(50_010), options);
    const client = await FilterClient.open(options.out);
    assert.ok(update === 'patch' && byteLength < 1000 && client.info().falsePositiveRate <= 1e-9);
    assert.equal(hits(client, range(60_000)), 50_010);
  });

  it('refuses a set of under half its size, from 100 keys up, and leaves no file of it', async (t) => {
    const cli = workspace(t);
    for (const shards of [undefined, 3]) {
      const options = { out: cli.path(`site-${shards}`), shards };
      await publish(range(200), options);
      await publish(range(100), options);
      const before = fs.readdirSync(options.out);
      await assert.rejects(
        publish(range(49), options),
        failure('INCOMPATIBLE', /100 keys to 49.*`allowShrink`/),
      );
      cli.fails(`publish -o site-${shards} --allow-empty`, /to 0.*--allow-shrink/);
      assert.deepEqual(fs.readdirSync(options.out), before);
      cli.ok(`publish -o site-${shards} --allow-shrink`, lines(range(49)));
      await publish(['a'], options);
    }
  });
});

describe('publish with shards', () => {
  it('lists them in buckets, of which a first answer needs one', async (t) => {
    const [out, { sign, publicKey }] = [temporaryFolder(t), await keyPair()];
    await publish(KEYS, {
      out,
      sign,
      folderName: 'lists',
      shards: 512,
      seed: 2n ** 63n,
      metadata: 'm',
    });
    const site = await metered(t, out);
    const filter = await ShardedFilter.open(site.url, { publicKey, fetch: site.fetch });
    assert.equal(await filter.has(KEYS[0]), true);
    assert.deepEqual(site.asked(), ['manifest', 'buckets', 'shard']);
    assert.ok(site.sizes[0] + site.sizes[1] < 13_000, `${site.sizes}`);
    assert.ok((await filter.hasMany(KEYS)).every(Boolean));
    const { count, shards, seed, metadata } = filter.info();
    assert.deepEqual([count, shards, seed, metadata], [2000, 512, 2n ** 63n, 'm']);
  });

  it('writes only the shards that changed or are damaged, and gives their size', async (t) => {
    const out = temporaryFolder(t);
    const whole = await publish(KEYS, { out, shards: 500 });
    const before = shardFiles(out);
    const added = () => shardFiles(out).filter((name) => !before.includes(name));
    const { update, byteLength } = await publish([...KEYS, 'new'], { out });
    assert.deepEqual([update, added().length], ['shards', 1]);
    assert.ok(
      byteLength === fs.statSync(join(out, added()[0])).size && byteLength < whole.byteLength / 100,
    );
    fs.writeFileSync(join(out, added()[0]), Buffer.alloc(byteLength));
    assert.equal((await publish([...KEYS, 'new'], { out })).byteLength, byteLength);
    await (await ShardedFilter.open(out)).verify();
  });

  it('goes on to a later version once the shards of its own are gone', async (t) => {
    const out = temporaryFolder(t);
    await publish(KEYS, { out, shards: 2 });
    const [filter, other] = [await ShardedFilter.open(out), await ShardedFilter.open(out)];
    for (const days of [0, 1, 2, 3])
      await withClock(t, days * DAY, () => publish(KEYS, { out, shards: 3 }));
    assert.equal(shardFiles(out).length, 3);
    assert.equal(hitsOf(await filter.hasMany(KEYS)), KEYS.length);
    await assert.rejects(other.hasMany(KEYS.values()), failure('FETCH_FAILED', /ask again/));
  });

  it('answers from one version, though shards of the one before arrive late', async (t) => {
    const out = temporaryFolder(t);
    await publish(range(2000, 'old-'), { out, shards: 2 });
    const [gone, late] = shardFiles(out);
    let deliver;
    const delivery = new Promise((resolve) => {
      deliver = resolve;
    });
    const fetch = async (url) => {
      const file = url.replace('memory://site/', '');
      if (file === late) await delivery;
      return file === gone ? Response.error() : new Response(fs.readFileSync(join(out, file)));
    };
    const filter = await ShardedFilter.open('memory://site/', { fetch });
    await publish(KEYS, { out });
    const waiting = Promise.all(KEYS.slice(0, 20).map((key) => filter.has(key)));
    const answers = await filter.hasMany(KEYS);
    deliver();
    await waiting;
    assert.equal(hitsOf(answers), KEYS.length);
  });

  it('publishes into a folder that 0.1.0 built, which opens before and after', async (t) => {
    const cli = workspace(t);
    const [out, { sign, publicKey }] = [cli.path('hot'), await keyPair()];
    fs.cpSync(new URL('fixtures/shards-0.1.0', import.meta.url), out, { recursive: true });
    const filter = await ShardedFilter.open((await metered(t, out)).url, { cacheBytes: 0 });
    const { count, metadata, stale } = filter.info();
    assert.deepEqual(
      [count, metadata, stale, await filter.refresh()],
      [300, 'from 0.1.0', false, false],
    );
    await assert.rejects(ShardedFilter.open(out, { publicKey }), failure('UNTRUSTED'));

    await assert.rejects(publish(KEYS, { out, sign }), failure('UNTRUSTED', /`first`/));
    await publish(KEYS, { out });
    assert.ok((await filter.hasMany(range(300))).every(Boolean));
    assert.equal(await filter.refresh(), true);
    assert.ok((await filter.hasMany(KEYS)).every(Boolean));
    const { shards, seed } = (await ShardedFilter.open(join(out, 'manifest.mset'))).info();
    assert.deepEqual([shards, seed, fs.statSync(join(out, 'manifest.mset')).size], [3, 7, 0]);
    fs.renameSync(join(out, 'manifest.json'), join(out, 'aside'));
    await assert.rejects(ShardedFilter.open(out), failure('FETCH_FAILED', /manifest\.json/));
    fs.renameSync(join(out, 'aside'), join(out, 'manifest.json'));
    cli.fails('build --shards 2 -o hot', /published folder; use maybeset publish/, 'a');
  });

  it('signs shards that were solved elsewhere, and a later publish keeps their settings', (t) => {
    const cli = workspace(t);
    const publicKey = cli.ok('keygen -o key.pem').trim();
    const split = cli.ok('shards split --shards 1 --seed 5', lines(KEYS));
    cli.ok('shards publish -o hot --sign key.pem', cli.ok('shards solve --rate 1e-6', split));
    assert.equal(cli.ok(`query hot key-1 x --public-key ${publicKey}`), 'maybe\tkey-1\nno\tx\n');
    cli.ok('publish -o hot --sign key.pem', lines(KEYS));
    const { seed, falsePositiveRate } = JSON.parse(cli.ok('info hot --json'));
    assert.ok(seed === 5 && falsePositiveRate <= 1e-6);
  });
});

describe('maybeset publish and keygen', () => {
  it('write a key for its owner alone, never over a file', (t) => {
    const cli = workspace(t);
    assert.match(cli.ok('keygen -o key.pem'), /^[\w+/]{87}=\n$/);
    assert.equal(fs.statSync(cli.path('key.pem')).mode & 0o777, 0o600);
    const key = fs.readFileSync(cli.path('key.pem'));
    cli.fails('keygen -o key.pem', /key\.pem: it exists/);
    cli.fails('keygen -o -', /must name a file/);
    assert.deepEqual(fs.readFileSync(cli.path('key.pem')), key);
  });

  it('sign as the format says, with a key from OpenSSL that an editor has saved', (t) => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
    const cli = workspace(t, { 'key.pem': `\ufeff${pem.replaceAll('\n', '\r\n')}` });
    cli.ok('publish --out site --sign key.pem --expires 36h', 'a\n');
    const file = fs.readFileSync(cli.path('site/manifest.json'));
    const { signatures, ...fields } = JSON.parse(file);
    const key = { key: createPublicKey(privateKey), dsaEncoding: 'ieee-p1363' };
    assert.ok(
      verify(
        'sha256',
        file.subarray(0, file.lastIndexOf(',"checksum":')),
        key,
        Buffer.from(signatures[0], 'base64'),
      ),
    );
    assert.equal(fields.expires - fields.version, 1.5 * DAY);
  });

  it('never drop a signature by accident, and build on no version that another key signed', (t) => {
    const cli = workspace(t, { 'keys.txt': lines(KEYS), 'more.txt': 'more\n' });
    for (const name of ['a', 'b']) cli.ok(`keygen -o ${name}.pem`);
    cli.ok('publish keys.txt --out site --sign a.pem');
    cli.fails(
      'publish keys.txt --out site',
      /site: it is signed; give --sign again, or --unsigned/,
    );
    cli.fails('publish keys.txt --out site --sign keys.txt', /--sign is not a P-256 private key/);
    cli.fails('publish keys.txt --out site --sign b.pem', /no key of --sign has signed.*--first/);
    assert.match(
      cli.run('publish keys.txt more.txt --out site --sign b.pem --first').stderr,
      /afresh, with kind static, rate 0\.01, seed 0.*a base/s,
    );
    cli.ok('publish keys.txt --out site --unsigned');
  });

  it('refuse a folder with a private key in it, wherever that is', (t) => {
    const cli = workspace(t, { 'keys.txt': 'a.example\n' });
    fs.mkdirSync(cli.path('site/deep'), { recursive: true });
    cli.ok('keygen -o site/deep/key.txt');
    const refusal = /deep.key\.txt: a private key is inside/;
    cli.fails('publish keys.txt --out site --sign site/deep/key.txt', refusal);
    cli.fails('blocklist publish keys.txt --out site', refusal);
    fs.renameSync(cli.path('site/deep'), cli.path('outside'));
    fs.symlinkSync('../outside', cli.path('site/deep'));
    cli.fails('publish keys.txt --out site --sign outside/key.txt', refusal);
    assert.deepEqual(fs.readdirSync(cli.path('site')), ['deep']);
  });

  it('write folders that query, filter and info read and check', (t) => {
    const cli = workspace(t, { 'hot.csv': 'name,id\nAda,17\n', 'ports.txt': 'https\t443\n' });
    const [key, other] = ['a', 'b'].map((name) => cli.ok(`keygen -o ${name}.pem`).trim());
    cli.ok('publish hot.csv --column id --rate 1e-6 --out hot --sign a.pem');
    assert.equal(cli.ok(`filter hot --public-key ${key}`, '16\n17\n'), '17\n');
    cli.fails(
      `query hot 17 --public-key ${other}`,
      /hot: manifest\.json is not signed with --public-key/,
    );
    assert.match(cli.ok('info hot/manifest.json'), /^stale +false$/m);

    cli.ok('publish ports.txt --kind static-map --out ports');
    cli.ok('publish --out ports', 'http\t80\n');
    assert.equal(cli.ok('query ports http'), '80\thttp\n');
    cli.fails('build --shards 2 -o hot', /published folder/, 'a');
    cli.ok('build -o one.mset', 'a');
    cli.fails(`query one.mset a --public-key ${key}`, /only a published folder is signed/);
  });
});
