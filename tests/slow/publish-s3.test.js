import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { request as forward } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset';
import { publish, publishBlocklist } from 'maybeset/node';
import { until } from '../browser/until.js';
import { hosts } from '../node/support/blocklist.js';
import { bytesOf, workspace } from '../node/support/cli.js';
import { failure, range, serve, temporaryFolder } from '../node/support/helpers.js';
import { interruptEachStep } from '../node/support/interruptions.js';
import { copyOf, fixtureKey } from '../node/support/old-folders.js';
import { filesIn, HOUR, KINDS, keyPair, withClock, withEnv } from '../node/support/published.js';
import { startS3 } from '../node/support/s3.js';

const KEYS = range(2000);
const { sign, publicKey } = await keyPair();
const sum = (numbers) => [...numbers].reduce((total, each) => total + each, 0);

describe('publishing to S3', () => {
  let s3;
  before(async () => {
    s3 = await startS3();
  });
  after(() => s3.stop());

  /** Puts a proxy before the server. `meddle` may answer a request itself, and can `pass` it on. */
  async function proxied(t, meddle) {
    const origin = await serve(t, async (request, response) => {
      const { url, method, headers } = request;
      const body = await buffer(request);
      const pass = () =>
        new Promise((resolve) =>
          forward(s3.endpoint + url, { method, headers }, resolve).end(body),
        );
      if (await meddle(request, response, pass)) return;
      const reply = await pass();
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    withEnv(t, { AWS_ENDPOINT_URL_S3: origin });
  }

  it('goes on from a folder of 0.2.0 that was converted on disk, and then copied', async (t) => {
    const [disk, key] = [copyOf(t, 'static-0.2.0'), fixtureKey()];
    const { out, prefix, url } = s3.newPlace();
    const options = { sign: key.sign, knownAbsent: ['absent'] };
    await publish(range(301), { ...options, out: disk, folderName: prefix });
    for (const name of readdirSync(disk)) {
      await s3.send(`/${prefix}/${name}`, { method: 'PUT', body: readFileSync(join(disk, name)) });
    }
    const { update, warnings } = await publish(range(300), { ...options, out });
    assert.deepEqual([update, warnings], ['patch', []]);
    const client = await FilterClient.open(url, { publicKey: key.publicKey });
    assert.deepEqual([client.has('key-299'), client.has('key-300')], [true, false]);
  });

  it('works from both commands, once the first run has said that it is that', async (t) => {
    const cli = workspace(t, {
      'key.pem': sign,
      'a.txt': `${hosts(2000).join('\n')}\n`,
      'b.txt': 'b.example\n',
    });
    for (const [command, Client] of [
      ['publish --rate 1e-6', FilterClient],
      ['blocklist publish', BlocklistClient],
    ]) {
      const { out, url } = s3.newPlace();
      const line = `${command} a.txt -o ${out}`;
      cli.fails(`${line} --first`, /needs --sign/);
      cli.fails(`${line} --sign key.pem`, /has no manifest; .* give --first/);
      const { stderr } = cli.run(`${line} --sign key.pem --first`);
      assert.match(
        stderr,
        /afresh, with kind .*, rate 0\.000001.*\nuploaded \d+ files.*\n.*a base/,
      );
      cli.fails(`${line} --sign key.pem --first`, /already has a version by this key/);
      assert.match(cli.run(`${line} b.txt --sign key.pem`).stderr, /a patch/);
      assert.equal((await Client.open(url, { publicKey })).has('b.example'), true);
    }
  });

  it('publishes a prebuilt file, and uploads it only if it has changed', async (t) => {
    const cli = workspace(t, { 'key.pem': sign, 'hot.mset': bytesOf(KEYS) });
    const { out, url } = s3.newPlace();
    const line = `publish --prebuilt hot.mset -o ${out} --sign key.pem`;
    cli.fails(line, /has no manifest; .* give --first/);
    assert.match(cli.run(`${line} --first`).stderr, /uploaded 1 files.*\n.*a base/);
    assert.match(cli.run(line).stderr, /uploaded 0 files.*\n.*unchanged/);
    assert.equal((await FilterClient.open(url, { publicKey })).has(KEYS[0]), true);
  });

  it('gives each file its type and its time in caches, under any prefix', async () => {
    const { out, url } = s3.newPlace('a b+c/ü & <d>%20');
    await publish(KEYS, { out: `${out}/`, sign, first: true });
    const { warnings, update } = await publish([...KEYS, 'new'], { out, sign });
    assert.deepEqual([update, warnings], ['patch', []]);
    const { base } = await (await fetch(`${url}manifest.json`)).json();
    for (const [file, ...expected] of [
      ['manifest.json', 'application/json', 'no-cache'],
      [`base-${base.id}.mset`, 'application/octet-stream', 'public, max-age=31536000, immutable'],
    ]) {
      const { headers } = await fetch(url + file, { method: 'HEAD' });
      assert.deepEqual([headers.get('content-type'), headers.get('cache-control')], expected);
    }
  });

  it('removes old files from a list of several pages, and none of a neighbour', async (t) => {
    const [{ out, url, prefix }, neighbour] = [s3.newPlace('paged'), s3.newPlace('paged/inner')];
    await publish(KEYS, { out: neighbour.out, sign, first: true });
    await publish(KEYS, { out, sign, first: true, shards: 1100 });
    for (const offset of [0, 0, 0, 2 * HOUR]) {
      await withClock(t, offset, () => publish(KEYS, { out, sign, shards: 2 }));
    }
    const names = [...(await s3.sizes(prefix)).keys()];
    assert.equal(names.filter((name) => /^(?:shard|buckets)/.test(name)).length, 2 + 1);
    await (await ShardedFilter.open(url, { publicKey })).verify();
    assert.equal((await FilterClient.open(neighbour.url, { publicKey })).has(KEYS[0]), true);
  });

  it('retries what S3 says to, uploads in parallel, and writes the manifest last', async (t) => {
    const troubles = [[503, 'SlowDown'], [500, 'InternalError'], [400, 'RequestTimeout'], []];
    const manifestTroubles = [[409, 'ConditionalRequestConflict'], ['lost']];
    const seen = { running: 0, most: 0, writes: [] };
    await proxied(t, async ({ method, url, socket }, response, pass) => {
      if (method !== 'PUT') return false;
      seen.writes.push(url.split('/').at(-1));
      seen.most = Math.max(seen.most, ++seen.running);
      response.on('close', () => seen.running--);
      // A quick server could otherwise answer each upload before a busy client starts the next.
      if (url.endsWith('.bin')) await until(() => seen.most > 4, true);
      const trouble = (url.endsWith('manifest.json') ? manifestTroubles : troubles).shift();
      if (!trouble) return false;
      const [status, code] = trouble;
      if (status === 'lost') (await pass()).resume();
      return code
        ? response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`)
        : socket.destroy();
    });
    const { out, url } = s3.newPlace();
    await publishBlocklist(hosts(10_000), { out, sign, first: true });
    assert.ok(seen.most > 4, `${seen.most} at once`);
    assert.equal(seen.writes.indexOf('manifest.json'), seen.writes.length - 3);
    const lookups = await (await BlocklistClient.open(url, { publicKey })).lookupMany(hosts(500));
    assert.ok(lookups.every(({ verdict }) => verdict === 'listed'));
  });

  it('names the cause of a failure, and leaves the last version', async (t) => {
    const { out, url, prefix } = s3.newPlace();
    await publish(KEYS, { out, sign, first: true });
    const before = await s3.sizes(prefix);
    const closed = await serve(t, ({ socket }) => socket.destroy());
    const page = await serve(t, (_, response) => response.end('<p>A web site'));
    for (const [env, options, code, message] of [
      [{ AWS_SECRET_ACCESS_KEY: 'wrong' }, {}, 'FETCH_FAILED', /403: SignatureDoesNotMatch/],
      [{ AWS_SECRET_ACCESS_KEY: '' }, {}, 'INVALID_OPTION', /AWS_SECRET_ACCESS_KEY/],
      [{ AWS_SESSION_TOKEN: 'made\nup' }, {}, 'INVALID_OPTION', /^AWS_SESSION_TOKEN has a space/],
      [{ AWS_REGION: 'a.example/' }, {}, 'INVALID_OPTION', /AWS_REGION/],
      [{ AWS_ENDPOINT_URL: '127.0.0.1:1' }, {}, 'INVALID_OPTION', /AWS_ENDPOINT_URL/],
      [{ AWS_ENDPOINT_URL: closed, AWS_MAX_ATTEMPTS: '2' }, {}, 'FETCH_FAILED', /cannot read s3:/],
      [{ AWS_ENDPOINT_URL: page }, {}, 'FETCH_FAILED', /address of an S3 API/],
      [{}, { out: 's3://missing/list' }, 'FETCH_FAILED', /NoSuchBucket/],
      ...['s3://', 's3://a@b/c', 's3://lists/a/../b'].map((out) => [
        {},
        { out },
        'INVALID_OPTION',
        /BUCKET/,
      ]),
      [{}, { sign: (await keyPair()).sign }, 'UNTRUSTED', /`first`/],
      [{}, { shards: 4 }, 'INCOMPATIBLE', /kind/],
    ]) {
      await t.test(`${message}`, (t) => {
        withEnv(t, env);
        return assert.rejects(publish(KEYS, { out, sign, ...options }), failure(code, message));
      });
    }
    assert.deepEqual(await s3.sizes(prefix), before);
    assert.equal((await FilterClient.open(url, { publicKey })).has(KEYS[0]), true);
  });

  it('lets exactly one of several runs at once succeed, first ones too', async () => {
    const { out, url } = s3.newPlace();
    for (let round = 0; round < 5; round++) {
      let waiting = 3;
      let release;
      const allStarted = new Promise((resolve) => {
        release = resolve;
      });
      async function* keysWith(key) {
        if (--waiting === 0) release();
        await allStarted;
        yield key;
      }
      const options = { out, sign, first: round === 0, falsePositiveRate: 1e-6 };
      const runs = await Promise.allSettled(range(3).map((key) => publish(keysWith(key), options)));
      const client = await FilterClient.open(url, { publicKey });
      assert.deepEqual(
        runs.map(({ reason }) => reason?.code),
        range(3).map((key) => (client.has(key) ? undefined : 'INCOMPATIBLE')),
      );
    }
  });

  for (const [signal, kind] of [
    ['SIGKILL', KINDS[2]],
    ['SIGSTOP', KINDS[2]],
    ['SIGSTOP', KINDS[1]],
  ]) {
    it(`leaves a whole version for ${kind.Client.name} after ${signal} at any step`, (t) =>
      interruptEachStep(t, kind, signal, s3.newPlace));
  }

  it('costs no more than a folder that is kept, over a week of hourly runs behind a cache', async (t) => {
    const MINUTE = 60_000;
    let time = Date.now();
    t.mock.method(Date, 'now', () => time);
    const [disk, bucket] = [temporaryFolder(t), s3.newPlace()];
    const sites = [
      { out: disk, read: async (file) => readFileSync(join(disk, file)) },
      {
        out: bucket.out,
        read: (file) => fetch(bucket.url + file).then((reply) => reply.arrayBuffer()),
      },
    ].map((site) => ({ ...site, cache: new Map(), downloaded: 0, bases: 0, clients: [] }));
    const fetchFrom = (site) => async (url) => {
      const file = url.replace('memory://cdn/list/', '');
      if (!(site.cache.get(file)?.until > time)) {
        site.cache.set(file, { body: await site.read(file), until: time + 10 * MINUTE });
      }
      site.downloaded += site.cache.get(file).body.byteLength;
      return new Response(site.cache.get(file).body);
    };

    const all = hosts(5000 + 168 * 5);
    for (let hour = 0; hour < 168; hour++) {
      for (const site of sites) {
        // Fills the cache with the old manifest just before it is replaced.
        await site.clients[0]?.refresh();
        const options = { out: site.out, sign, first: hour === 0, folderName: 'list' };
        const { update, warnings } = await publishBlocklist(
          all.slice(5 * hour, 5000 + 5 * hour),
          options,
        );
        assert.equal(warnings.length, Number(hour === 0));
        site.bases += Number(update === 'base');
      }
      for (const minutes of [5, 55]) {
        time += minutes * MINUTE;
        for (const site of sites) {
          site.clients[minutes === 5 ? 1 : 0] ??= await BlocklistClient.open('memory://cdn/list/', {
            publicKey,
            fetch: fetchFrom(site),
          });
          for (const client of site.clients.filter(Boolean)) {
            await client.refresh();
            assert.equal(await client.verify(all[1000 + hour * 20 + minutes]), 'listed');
          }
        }
      }
    }
    const stored = [sum(filesIn(disk).values()), sum((await s3.sizes(bucket.prefix)).values())];
    const [kept, inS3] = sites;
    t.diagnostic(
      `${kept.bases} and ${inS3.bases} bases; downloads ${kept.downloaded} and ${inS3.downloaded}; stored ${stored}`,
    );
    assert.ok(inS3.bases === kept.bases && inS3.bases < 20);
    assert.ok(inS3.downloaded <= 1.1 * kept.downloaded && stored[1] <= 1.1 * stored[0]);
  });
});
