import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BlocklistClient } from 'maybeset';
import { publishBlocklist } from 'maybeset/node';
import { bucketCache } from '../../pkg/dist/esm/published/buckets.js';
import { hosts, unreachable } from './support/blocklist.js';
import { workspace } from './support/cli.js';
import { failure, temporaryFolder } from './support/helpers.js';
import { DAY, KINDS, signedSite, withClock } from './support/published.js';

const BLOCKLIST = KINDS.find(({ Client }) => Client === BlocklistClient);

async function clientOf(t, feeds, options) {
  const out = temporaryFolder(t);
  await publishBlocklist(feeds, { out, ...options });
  return BlocklistClient.open(out);
}

describe('BlocklistClient.lookup', () => {
  it('gives the entry that matched, as a person would write it', async (t) => {
    const cases = [
      ['bad.example', 'https://www.bad.example/login', 'bad.example'],
      ['files.example/virus.exe', 'files.example/virus.exe?now', 'files.example/virus.exe'],
      ['files.example/dir/', 'files.example/dir/x', 'files.example/dir/'],
      ['root.example/?', 'root.example', 'root.example/?'],
      ['||rule.example/get^', 'rule.example/GET/x', 'rule.example/get'],
      ['||prefix.example/ad', 'prefix.example/advert', 'prefix.example/ad'],
      ['||wild.example/*/kit.zip', 'wild.example/a/kit.zip', '||wild.example/*/kit.zip'],
      ['||pages.example^\n@@||ok.pages.example^', 'a.pages.example', 'pages.example'],
      ['192.0.2.0/24', 'http://192.0.2.7/', '192.0.2.0/24'],
      ['2001:db8::/32', 'http://[2001:db8::1]/', '2001:db8::/32'],
      ['198.51.100.7', 'http://198.51.100.7/', '198.51.100.7'],
    ];
    const client = await clientOf(
      t,
      cases.map(([line]) => line),
    );
    for (const [, url, matched] of cases) {
      assert.deepEqual(await client.lookup(url), {
        verdict: 'listed',
        lists: [],
        matched,
        stale: false,
      });
    }
  });

  it('names just the lists that block the URL', async (t) => {
    const client = await clientOf(t, {
      phishing: [
        'both.example',
        'host.example',
        '||pages.example^',
        '@@||ok.pages.example^',
        '||w.example/*a',
      ],
      'Malware 2': [
        'both.example',
        'host.example/x',
        '||pages.example^',
        '@@||fine.pages.example^',
        '||w.example/*b',
      ],
    });
    const both = ['Malware 2', 'phishing'];
    for (const [url, lists] of [
      ['both.example', both],
      ['host.example', ['phishing']],
      ['host.example/x', both],
      ['pages.example', both],
      ['ok.pages.example', ['Malware 2']],
      ['fine.pages.example', ['phishing']],
      ['w.example/ab', both],
    ]) {
      assert.deepEqual((await client.lookup(url)).lists, lists, url);
    }
    const excepted = ['both.example', 'pages.example', 'a.ok.pages.example'].map((host) =>
      client.hasExceptions(host),
    );
    assert.deepEqual(excepted, [false, false, true]);
  });

  it('goes on past a bad link, and says when the list is stale', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    await site.publish('first.example');
    const client = await site.open();
    site.tamper = unreachable;
    const urls = new Set(['good.example', 'not a url', null, 'first.example']);
    const lookups = await withClock(t, 1000 * DAY, () => client.lookupMany(urls));
    const plain = { lists: [], matched: undefined, stale: true };
    assert.deepEqual(lookups, [
      { ...plain, verdict: 'safe' },
      { ...plain, verdict: 'invalid' },
      { ...plain, verdict: 'invalid' },
      { ...plain, verdict: 'unconfirmed', matched: 'first.example' },
    ]);
    await assert.rejects(client.lookup('not a url'), failure('INVALID_URL'));
  });

  it('asks once for a bucket, however often it is needed, and keeps a bounded number', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    await site.publish('first.example');
    const client = await site.open();
    site.asked();
    await client.lookupMany(Array(100).fill('first.example'));
    for (let i = 0; i < 100; i++) assert.equal(await client.verify('first.example'), 'listed');
    assert.deepEqual(site.asked(), ['buckets']);

    let loads = 0;
    const cache = bucketCache(1000, async () => Uint8Array.of(loads++));
    for (const number of [...Array(257).keys(), 256, 1, 0]) await cache.get(number);
    assert.equal(loads, 258);
  });

  it('downloads each bucket once for a batch that needs more than it keeps', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    const listed = hosts(140_000);
    await BLOCKLIST.publish(listed, { out: site.out, sign: site.sign });
    const client = await site.open();
    site.asked();
    const lookups = await client.lookupMany(listed.slice(0, 3000));
    assert.ok(
      lookups.every(({ verdict, matched }, i) => verdict === 'listed' && matched === listed[i]),
    );
    const files = site.requests.map(({ file }) => file);
    assert.ok(files.length > 256, `${files.length} requests`);
    assert.equal(new Set(files).size, files.length);
  });

  it('reads a URL object before its owner can change it', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    await site.publish('first.example');
    const [client, url] = [await site.open(), new URL('https://first.example/')];
    const asking = Promise.all([client.lookup(url), client.lookupMany([url])]);
    url.hostname = 'good.example';
    assert.deepEqual(
      (await asking).flat().map(({ verdict }) => verdict),
      ['listed', 'listed'],
    );
  });

  it('neither presses a host that is overloaded, nor waits for a large update', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    await site.publish('first.example');
    let [status, requests] = [503, 0];
    let endStall;
    const stalled = new Promise((_, reject) => {
      endStall = reject;
    });
    const failing = (url, init) => {
      requests++;
      if (url.includes('patch-')) return stalled;
      return url.includes('buckets-') ? new Response('', { status }) : fetch(url, init);
    };
    const client = await site.open({ fetch: failing, timeout: 1000 });
    requests = 0;
    assert.deepEqual([await client.verify('first.example'), requests], ['unconfirmed', 1]);
    status = 404;
    await site.publish('second.example');
    assert.equal(await client.verify('first.example'), 'unconfirmed');
    endStall(new Error('down'));
    await assert.rejects(client.refresh(), failure('FETCH_FAILED'));
  });

  it('is not fooled by an emptied bucket, with its old proof or a seal of format 1', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    await site.publish('first.example');
    const client = await BLOCKLIST.Client.open(site.url);
    const { hash, depth } = JSON.parse(readFileSync(join(site.out, 'manifest.json'))).buckets;
    for (const emptied of [
      (file, read) => Buffer.concat([Buffer.from('\n'), read(file).subarray(-32 * depth)]),
      (file) =>
        createHash('sha256')
          .update(`${hash} ${depth} ${file.at(-5)} `)
          .digest(),
    ]) {
      site.tamper = (file, read) => (file.startsWith('buckets') ? emptied(file, read) : undefined);
      assert.equal(await client.verify('first.example'), 'unconfirmed');
    }
  });

  it('confirms from a folder of 0.1.0, which goes stale after a week, and follows it when it is signed', async (t) => {
    const site = await signedSite(t, BLOCKLIST);
    cpSync(new URL('fixtures/blocklist-0.1.0', import.meta.url), site.out, { recursive: true });
    await assert.rejects(site.open(), failure('UNTRUSTED'));
    const client = await BLOCKLIST.Client.open(site.url);
    const { publishedAt, expiresAt } = client.info();
    assert.equal(expiresAt - publishedAt, 7 * DAY);
    const { verdict, lists, matched } = await client.lookup('pages.example');
    assert.deepEqual([verdict, lists, matched], ['listed', [], 'pages.example']);

    await site.publish('first.example', { first: true });
    assert.deepEqual(
      [await client.refresh(), await client.verify('first.example')],
      [true, 'listed'],
    );
  });
});

describe('named lists', () => {
  it('come from --list and --config, cost the filter nothing, and give away no file name', (t) => {
    const cli = workspace(t, {
      'vendor-a.txt': `${hosts(600).join('\n')}\n`,
      'vendor=b.csv': 'id,url\n1,http://files.example/x\n',
      'vendor-c.txt': 'bad-1.example\n',
      'feeds.json': '[{ "path": "vendor-c.txt", "name": "scam" }]',
    });
    cli.ok(
      'blocklist publish --list phishing=vendor-a.txt --list malware=vendor=b.csv --column url --config feeds.json -o site',
    );
    const { stdout, status } = cli.run(
      'blocklist check site --json bad-1.example files.example/x good.example http://',
    );
    assert.equal(status, 2);
    assert.deepEqual(stdout.trim().split('\n').map(JSON.parse), [
      {
        url: 'bad-1.example',
        verdict: 'listed',
        lists: ['phishing', 'scam'],
        matched: 'bad-1.example',
        stale: false,
      },
      {
        url: 'files.example/x',
        verdict: 'listed',
        lists: ['malware'],
        matched: 'files.example/x',
        stale: false,
      },
      { url: 'good.example', verdict: 'safe', lists: [], stale: false },
      { url: 'http://', verdict: 'invalid', lists: [], stale: false },
    ]);
    for (const name of readdirSync(cli.path('site'), { recursive: true })) {
      const path = cli.path(`site/${name}`);
      assert.ok(statSync(path).isDirectory() || !readFileSync(path).includes('vendor'), name);
    }

    cli.ok('blocklist publish vendor-c.txt vendor-a.txt vendor=b.csv --column url -o plain');
    const [named, plain] = ['site', 'plain'].map((out) =>
      JSON.parse(readFileSync(cli.path(`${out}/manifest.json`))),
    );
    assert.equal(named.base.hash, plain.base.hash);
    cli.fails('blocklist publish --list vendor-a.txt -o site', /--list must be NAME=FILE/);
    cli.fails('blocklist publish --list <b>=vendor-a.txt -o site', /cannot name a list/);
  });
});

describe('publishBlocklist', () => {
  it('reports what it skipped, and has the guards of the command', async (t) => {
    const out = temporaryFolder(t);
    const feeds = {
      phishing: [`${hosts(9).join('\r\n')}\r\n`, 'co.uk', 'big.example', 'github.io'],
    };
    const options = { out, protect: [new URL('https://big.example')], allow: ['bad-1.example'] };
    const { count, skipped, warnings } = await publishBlocklist(feeds, options);
    assert.deepEqual(
      [count, skipped.map(({ list, line }) => `${list}:${line}`)],
      [10, ['phishing:10', 'phishing:11']],
    );
    assert.match(`${warnings}`, /github\.io/);
    assert.equal(await (await BlocklistClient.open(out)).verify('bad-1.example'), 'safe');

    const cut = await publishBlocklist(['https://a.example/x\nhttps://shared.example/'], {
      out: temporaryFolder(t),
    });
    assert.match(cut.skipped[0].reason, /may have been cut/);
    await assert.rejects(publishBlocklist(feeds, { out }), failure('INCOMPATIBLE', /`allow`/));
    await assert.rejects(
      publishBlocklist(hosts(2), options),
      failure('INCOMPATIBLE', /allowShrink/),
    );
    for (const bad of [[], {}, 'feed.txt', { phishing: 'feed.txt' }, [['a.example']], ['<html>']]) {
      await assert.rejects(publishBlocklist(bad, options), failure('INVALID_KEY'));
    }
  });
});
