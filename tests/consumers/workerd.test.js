import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '../browser/until.js';
import { hosts, unreachable } from '../node/support/blocklist.js';
import { KINDS, signedSite } from '../node/support/published.js';
import { assertExercised, Project } from './support.js';
import { startWorker } from './workerd.js';

const [FILTER, SHARDED, BLOCKLIST] = KINDS;
const KEYS = hosts(40, 'bad-');
const never = () => new Promise(() => {});

/** The tests of a client that outlives its requests. `send` makes a request to clients.js. */
async function testClients(t, send) {
  async function opened(t, kind, options, more) {
    const site = await signedSite(t, kind);
    await site.publish('first.example', kind === SHARDED && { shards: 16 });
    const args = [site.url, { publicKey: site.publicKey, ...options }];
    assert.equal(await send({ open: kind.Client.name, args, ...more }), 'opened');
    return site;
  }

  for (const [kind, request, expected] of [
    [FILTER, { call: 'refresh' }, false],
    [BLOCKLIST, { call: 'verify', args: ['first.example'] }, 'listed'],
    // More shards than are downloaded at a time.
    [SHARDED, { call: 'has', each: KEYS }, KEYS.map(() => true)],
  ]) {
    const title = `${kind.Client.name}#${request.call}`;
    await t.test(`${title} works after a request has left it unfinished`, async (t) => {
      const site = await opened(t, kind);
      site.tamper = never;
      assert.equal(await send({ ...request, leaves: true }), 'left');
      site.tamper = undefined;
      assert.deepEqual(await send(request), expected);
    });

    await t.test(`${title} works in many requests at once, though some leave`, async (t) => {
      const site = await opened(t, kind);
      site.tamper = () => delay(150);
      const leaving = [true, false, false, true, false, false];
      const answers = await Promise.all(
        leaving.map((leaves, i) => delay(20 * i).then(() => send({ ...request, leaves }))),
      );
      assert.deepEqual(
        answers,
        leaving.map((leaves) => (leaves ? 'left' : expected)),
      );
    });
  }

  await t.test('a request may queue behind the downloads of others', async (t) => {
    const site = await opened(t, SHARDED);
    site.tamper = () => delay(100);
    const answers = await Promise.all(KEYS.map((key) => send({ call: 'has', args: [key] })));
    assert.deepEqual(
      answers,
      KEYS.map(() => true),
    );
  });

  await t.test('a refresh that is handed to `waitUntil` outlasts its request', async (t) => {
    const site = await opened(t, FILTER, { refreshEvery: 50 }, { waitsUntil: true });
    site.tamper = () => delay(200);
    await site.publish('second.example');
    await until(() => send({ call: 'has', args: ['second.example'] }), true);
  });

  await t.test('without `waitUntil`, `lastError` says that refreshes are cut off', async (t) => {
    const site = await opened(t, FILTER, { refreshEvery: 50 });
    site.tamper = never;
    await until(
      async () => {
        await send({ call: 'has', args: ['first.example'] });
        return (await send({ call: 'info' })).lastError?.code;
      },
      'FETCH_FAILED',
      8000,
    );
  });

  await t.test('`scan` checks the links of a text', async (t) => {
    await opened(t, BLOCKLIST);
    const [link] = await send({ call: 'scan', args: ['See first.example.'] });
    assert.deepEqual([link.url, link.verdict], ['first.example', 'listed']);
  });

  await t.test('a missing file is reported as a 404', async (t) => {
    const site = await opened(t, SHARDED);
    site.tamper = (file) => (file.startsWith('shard') ? unreachable() : undefined);
    const { code, status } = await send({ call: 'has', args: ['first.example'] });
    assert.deepEqual([code, status], ['FETCH_FAILED', 404]);
  });

  await t.test("a client can be freed while another request's download is under way", async (t) => {
    const site = await opened(t, FILTER);
    site.tamper = never;
    await send({ call: 'refresh', leaves: true });
    assert.equal(await send({ call: 'free' }), null);
  });
}

it('workerd, bundled by Wrangler', async (t) => {
  const project = new Project(t, 'workerd');
  project.run('wrangler', 'deploy', '--dry-run', '--outdir=out');
  await t.test('answers a request', async (t) => {
    assertExercised(await (await fetch(await startWorker(t, project, 'out'))).text());
  });
  await t.test('loads only the module of the class that is imported', () => {
    project.run('wrangler', 'deploy', 'one-class.js', '--dry-run', '--outdir=small');
    const script = readFileSync(project.path('small/one-class.js'), 'utf8');
    assert.deepEqual(script.match(/\w+\.wasm(?=")/g), ['bloom.wasm']);
  });

  project.run('wrangler', 'deploy', 'clients.js', '--dry-run', '--outdir=clients');
  for (const date of ['2026-01-01', '2024-09-23']) {
    await t.test(`a shared client, at the compatibility date ${date}`, async (t) => {
      const origin = await startWorker(t, project, 'clients', date);
      await testClients(t, async (request) => {
        const init = {
          method: 'POST',
          body: JSON.stringify(request),
          signal: AbortSignal.timeout(8000),
        };
        return (await fetch(origin, init)).json();
      });
    });
  }
});
