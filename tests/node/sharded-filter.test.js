import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { load, ShardedFilter, StaticFilter } from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { workspace } from './support/cli.js';
import { assertRateAtMost, failure, range, serve } from './support/helpers.js';
import { serveFolder, shardFiles } from './support/shards.js';

const KEYS = [...range(4000), '42', 'ключ'];
const sum = (answers) => answers.reduce((total, answer) => total + answer, 0);

function built(t, keys = KEYS) {
  const cli = workspace(t);
  cli.ok('build --shards 16 -o hot --metadata today', keys.join('\n'));
  const folder = cli.path('hot');
  const paths = shardFiles(folder).map((name) => join(folder, name));
  return { cli, folder, paths };
}

/** A member of each shard, found by asking the shards themselves. */
function memberOfEach(paths) {
  const shards = paths.map((path) => StaticFilter.fromBytes(fs.readFileSync(path)));
  const holders = (key) => shards.filter((shard) => shard.has(key));
  return shards.map((shard) => KEYS.find((key) => shard.has(key) && holders(key).length === 1));
}

describe('ShardedFilter', () => {
  it('holds every key, keeps its rate, and answers in order', async (t) => {
    const { folder } = built(t);
    const filter = await ShardedFilter.open(folder);
    assert.equal(sum(await filter.hasMany(KEYS)), KEYS.length);
    assertRateAtMost(sum(await filter.hasMany(range(50_000, 'other-'))), 50_000, 0.01);

    const mixed = range(3000).map((key, i) => (i % 3 ? key : `not-${key}`));
    const singly = await Promise.all(mixed.map((key) => filter.has(key)));
    assert.deepEqual(await filter.hasMany(new Set(mixed)), Uint8Array.from(singly));
    assert.deepEqual(await filter.hasMany([]), new Uint8Array());
    for (const key of [42, 42n, Buffer.from('ключ')]) assert.equal(await filter.has(key), true);
    assert.equal(sum(await filter.hasMany(Uint32Array.of(42, 42))), 2);

    const { falsePositiveRate, ...rest } = filter.info();
    const sizes = fs.readdirSync(folder).map((name) => fs.statSync(join(folder, name)).size);
    const expected = { kind: 'sharded', count: KEYS.length, shards: 16, seed: 0 };
    const undated = {
      publishedAt: undefined,
      expiresAt: undefined,
      stale: false,
      lastError: undefined,
      failClosed: false,
      verified: false,
      folderName: undefined,
    };
    assert.deepEqual(rest, { ...expected, ...undated, byteLength: sum(sizes), metadata: 'today' });
    assert.ok(falsePositiveRate > 0.005 && falsePositiveRate <= 0.01);
  });

  it('opens a folder or its manifest, by path or URL, from ESM and CommonJS', async (t) => {
    const { folder } = built(t);
    const { url } = await serveFolder(t, folder);
    const manifest = join(folder, 'manifest.mset');
    const onDisk = [folder, `${folder}/`, manifest, pathToFileURL(folder)];
    const places = [...onDisk, pathToFileURL(manifest).href, url, url.slice(0, -1)];
    for (const type of [ShardedFilter, createRequire(import.meta.url)('maybeset').ShardedFilter]) {
      for (const place of [...places, new URL('manifest.mset', url)]) {
        assert.equal(await (await type.open(place)).has('key-7'), true, `${place}`);
      }
    }
  });

  it('keeps to its folder when a link to it moves', async (t) => {
    const { cli } = built(t);
    cli.ok('build --shards 2 -o other', 'x');
    fs.symlinkSync('hot', cli.path('current'));
    const filter = await ShardedFilter.open(cli.path('current'));
    fs.rmSync(cli.path('current'));
    fs.symlinkSync('other', cli.path('current'));
    assert.equal(sum(await filter.hasMany(KEYS)), KEYS.length);
  });

  it('keeps to its build until it is refreshed', async (t) => {
    const { cli, folder } = built(t);
    const filter = await ShardedFilter.open(folder);
    cli.ok('build --shards 2 --rate 1e-6 -o hot', 'next');
    assert.equal(await filter.has('key-7'), true);
    assert.deepEqual([await filter.refresh(), await filter.refresh()], [true, false]);
    assert.deepEqual(await filter.hasMany(['key-7', 'next']), Uint8Array.of(0, 1));
  });

  it('fetches only the shards that it needs, each once, with the query and headers', async (t) => {
    const { folder, paths } = built(t);
    const { url, requests, shardRequests } = await serveFolder(t, folder);
    const members = memberOfEach(paths);
    const filter = await ShardedFilter.open(`${url}?token=t`, { init: { headers: { key: 'k' } } });
    assert.deepEqual(shardRequests(), []);

    await Promise.all([filter.has(members[3]), filter.hasMany([members[9], members[3]])]);
    await filter.has(members[9]);
    const expected = [3, 9].map((index) => `/hot/${basename(paths[index])}?token=t`);
    assert.deepEqual(shardRequests().sort(), expected);
    assert.ok(requests.every(({ headers }) => headers.key === 'k'));
  });

  it('drops the least recently used shard when the cache is full', async (t) => {
    const { folder, paths } = built(t);
    const { url, shardRequests } = await serveFolder(t, folder);
    const members = memberOfEach(paths);
    const cacheBytes = Math.round(2.5 * fs.statSync(paths[0]).size);
    const filter = await ShardedFilter.open(url, { cacheBytes });
    for (const index of [0, 1, 0, 2, 0, 1]) assert.equal(await filter.has(members[index]), true);
    const fetched = shardRequests().map((path) => Number(path.split('-')[1]));
    assert.deepEqual(fetched, [0, 1, 2, 1]);

    await filter.hasMany(KEYS);
    assert.equal(shardRequests().length, 4 + 14);
  });

  it('answers rightly with no cache, and loads at most four shards at once', async (t) => {
    const { folder } = built(t);
    let [open, most] = [0, 0];
    const origin = await serve(t, (request, response) => {
      if (request.url.endsWith('.json')) return response.writeHead(403).end();
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        response.end(fs.readFileSync(join(folder, basename(request.url))));
      }, 2);
    });
    const filter = await ShardedFilter.open(origin, { cacheBytes: 0 });
    const inTurn = async (first) => {
      for (const key of KEYS.slice(first, first + 5)) assert.equal(await filter.has(key), true);
    };
    const singles = Array.from({ length: 40 }, (_, i) => inTurn(5 * i));
    const [answers] = await Promise.all([filter.hasMany(KEYS), ...singles]);
    assert.equal(sum(answers), KEYS.length);
    assert.ok(most <= 4, `${most} at once`);
  });

  it('rejects for a missing, damaged, swapped or stale shard, until it is mended', async (t) => {
    const { folder, paths } = built(t);
    const stale = built(t, KEYS.slice(2000)).paths[5];
    const { url } = await serveFolder(t, folder);
    const members = memberOfEach(paths);
    const good = fs.readFileSync(paths[5]);
    const name = new RegExp(basename(paths[5]));
    for (const [bytes, code] of [
      [undefined, 'FETCH_FAILED'],
      ['', 'CORRUPT_DATA'],
      ['<!doctype html><title>Not found</title>', 'CORRUPT_DATA'],
      [good.subarray(0, -1), 'CORRUPT_DATA'],
      [good.map((byte, i) => (i === 100 ? byte ^ 1 : byte)), 'CORRUPT_DATA'],
      [fs.readFileSync(paths[6]), 'CORRUPT_DATA'],
      [fs.readFileSync(stale), 'CORRUPT_DATA'],
    ]) {
      for (const place of [folder, url]) {
        if (bytes === undefined) fs.rmSync(paths[5]);
        else fs.writeFileSync(paths[5], bytes);
        const filter = await ShardedFilter.open(place);
        await assert.rejects(filter.has(members[5]), failure(code, name));
        await assert.rejects(filter.hasMany(KEYS), failure(code, name));
        await assert.rejects(filter.verify(), failure(code, name));
        assert.equal(await filter.has(members[6]), true);

        fs.writeFileSync(paths[5], good);
        await filter.verify();
        assert.equal(await filter.has(members[5]), true);
      }
    }
  });

  it('stops a batch at its first failure, and gives up on a silent server', async (t) => {
    const { folder, paths } = built(t);
    const { url, shardRequests } = await serveFolder(t, folder);
    for (const path of paths) fs.rmSync(path);
    const filter = await ShardedFilter.open(url);
    await assert.rejects(filter.hasMany(KEYS), failure('FETCH_FAILED', /404.*open it again/));
    await assert.rejects(filter.has('a'), failure('FETCH_FAILED'));
    assert.ok(shardRequests().length <= 2 * 5);

    const silent = await serve(t, () => {});
    await assert.rejects(ShardedFilter.open(silent, { timeout: 20 }), failure('FETCH_FAILED'));
    const init = { signal: AbortSignal.abort() };
    await assert.rejects(ShardedFilter.open(silent, { init }), failure('FETCH_FAILED'));
  });

  it('refuses bad places, options and keys', async (t) => {
    const { cli, folder, paths } = built(t);
    const { open } = ShardedFilter;
    await assert.rejects(open(cli.path('none')), failure('FETCH_FAILED', /no such file.*none/));
    await assert.rejects(open(cli.folder), failure('FETCH_FAILED', /manifest\.json/));
    for (const place of [undefined, '', 5, 'https://[']) {
      await assert.rejects(open(place), failure('INVALID_URL'));
    }
    for (const options of [{ cache: 1 }, { cacheBytes: -1 }, { timeout: '1' }, { init: 1 }, null]) {
      await assert.rejects(open(folder, options), failure('INVALID_OPTION'));
    }
    assert.throws(() => new ShardedFilter(), failure('INVALID_OPTION'));

    const filter = await open(folder);
    await assert.rejects(filter.has(1.5), failure('INVALID_KEY'));
    await assert.rejects(filter.hasMany('key-1'), failure('INVALID_KEY'));
    await assert.rejects(filter.hasMany(['a', null]), failure('INVALID_KEY'));

    const manifest = join(folder, 'manifest.mset');
    const bytes = fs.readFileSync(manifest);
    assert.throws(() => load(bytes), failure('WRONG_KIND', /ShardedFilter\.open/));
    fs.writeFileSync(manifest, bytes.subarray(0, -24));
    await assert.rejects(open(folder), failure('CORRUPT_DATA', /^manifest\.mset/));
    fs.copyFileSync(paths[0], manifest);
    await assert.rejects(open(folder), failure('WRONG_KIND'));
  });

  it('is DISPOSED after free(), in a call that waits too', async (t) => {
    const filter = await ShardedFilter.open(built(t).folder);
    const waiting = filter.hasMany(KEYS);
    filter.free();
    filter.free();
    for (const call of [() => waiting, () => filter.has('a'), () => filter.verify()]) {
      await assert.rejects(call, failure('DISPOSED'));
    }
    assert.throws(() => filter.info(), failure('DISPOSED'));
  });

  it('bundles for browsers with no import left, and no warning', async () => {
    const stdin = { contents: `export { ShardedFilter } from 'maybeset'`, resolveDir: root };
    const options = { stdin, bundle: true, format: 'esm', write: false };
    const { warnings, outputFiles } = await build(options);
    assert.deepEqual(warnings, []);
    assert.doesNotMatch(outputFiles[0].text, /\b(import|require)\s*\(/);
  });
});
