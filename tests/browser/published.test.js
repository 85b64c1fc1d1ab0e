import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { bundle } from '../../scripts/lib/bundle.js';
import { unreachable } from '../node/support/blocklist.js';
import { serve } from '../node/support/helpers.js';
import { KINDS, keyPair, signedSite } from '../node/support/published.js';
import { SLOW } from '../node/support/slow.js';
import { firefoxPage, newPage } from './support.js';

const entry = `export { BlocklistClient, FilterClient, ShardedFilter } from 'maybeset'`;
// The oldest browsers that are supported lack these two.
const script = `delete AbortSignal.any; delete AbortSignal.timeout;
  ${bundle(entry, { format: 'iife', globalName: 'lib' })}; globalThis.lib = lib; 0`;

/** Runs in the page. */
async function ask({ client, key, publicKey }) {
  try {
    const init = { signal: new AbortController().signal };
    const opened = await lib[client].open('/lists/', { ...(publicKey && { publicKey }), init });
    return [await opened.has(key), opened.info().lastError?.code ?? 'current'];
  } catch (error) {
    return error.code;
  }
}

for (const [browser, open] of Object.entries({ Chromium: newPage, Firefox: firefoxPage })) {
  const cost = browser === 'Firefox' ? SLOW : {};
  it(
    `in ${browser}, each client checks signatures, and keeps the last good version`,
    cost,
    async (t) => {
      const page = await open(t);
      for (const kind of KINDS) {
        const site = await signedSite(t, kind);
        const asking = (key, publicKey = site.publicKey) =>
          page.evaluate(ask, { client: kind.Client.name, key, publicKey });
        await site.publish('first.example');
        site.tamper = (file) => (file.startsWith('/') ? '<title>page</title>' : undefined);
        await page.goto(site.origin);
        await page.evaluate(script);
        assert.equal(await asking('first.example', (await keyPair()).publicKey), 'UNTRUSTED');
        assert.deepEqual(await asking('first.example'), [true, 'current']);
        await site.publish('second.example', { sign: undefined, unsigned: true });
        assert.deepEqual(await asking('first.example'), [true, 'UNTRUSTED']);
        await site.publish('third.example', { first: true });
        assert.deepEqual(await asking('third.example'), [true, 'current']);
      }
    },
  );
}

it('a shard that was once answered with cacheable HTML is fetched again', async (t) => {
  const site = await signedSite(
    t,
    KINDS.find(({ Client }) => Client.name === 'ShardedFilter'),
  );
  await site.publish('first.example');
  let shardRequests = 0;
  const origin = await serve(t, ({ url }, response) => {
    const isShard = url.includes('shard-');
    if (isShard) response.setHeader('cache-control', 'max-age=31536000, immutable');
    const isPage = !url.startsWith('/lists/') || (isShard && ++shardRequests <= 2);
    response.end(isPage ? '<title>page</title>' : readFileSync(join(site.out, url.slice(7))));
  });
  const page = await newPage(t);
  await page.goto(origin);
  await page.evaluate(script);
  const asking = () => page.evaluate(ask, { client: 'ShardedFilter', key: 'first.example' });
  assert.equal(await asking(), 'CORRUPT_DATA');
  assert.deepEqual([await asking(), await asking()], Array(2).fill([true, 'current']));
  assert.equal(shardRequests, 3);
});

it('a list that 0.1.0 cached opens offline, and is then brought up to date', async (t) => {
  const sample = readFileSync(
    new URL('fixtures/blocklist-cache-0.1.0.json', import.meta.url),
    'utf8',
  );
  const site = await signedSite(
    t,
    KINDS.find(({ Client }) => Client.name === 'BlocklistClient'),
  );
  const page = await newPage(t);
  await page.goto(site.origin);
  await page.evaluate(script);
  await page.evaluate(async (sample) => {
    const revive = (_, value) => (value.base64 ? Uint8Array.fromBase64(value.base64) : value);
    const { database, version, store, key, record } = JSON.parse(sample, revive);
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(store).put(record, key.replace('ORIGIN', location.origin));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, sample);

  const asking = (key, publicKey) =>
    page.evaluate(ask, { client: 'BlocklistClient', key, publicKey });
  site.tamper = unreachable;
  assert.deepEqual(await asking('new.example'), [true, 'FETCH_FAILED']);
  assert.equal(await asking('new.example', site.publicKey), 'FETCH_FAILED');
  site.tamper = undefined;
  await site.publish('first.example');
  assert.deepEqual(await asking('first.example'), [true, 'current']);
});

it('a client goes on without its cache while IndexedDB is blocked', async (t) => {
  const site = await signedSite(t, KINDS[0]);
  await site.publish('first.example');
  site.tamper = (file) => (file.startsWith('/') ? '<title>page</title>' : undefined);
  const page = await newPage(t);
  await page.goto(site.origin);
  await page.evaluate(script);
  await page.evaluate(async () => {
    const opening = indexedDB.open('maybeset-blocklists');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    globalThis.stubborn = opening.result;
    const deleting = indexedDB.deleteDatabase('maybeset-blocklists');
    await new Promise((resolve) => deleting.addEventListener('blocked', resolve));
  });
  const asking = () => page.evaluate(ask, { client: 'FilterClient', key: 'first.example' });
  assert.deepEqual(await asking(), [true, 'current']);

  await page.evaluate(() => stubborn.close());
  await asking();
  site.tamper = unreachable;
  assert.deepEqual(await asking(), [true, 'FETCH_FAILED']);
});
