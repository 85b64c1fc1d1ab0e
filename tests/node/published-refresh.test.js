// What a client does with nobody asking: refreshing, retrying, backing off and stopping.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SharedTasks } from '../../pkg/dist/esm/published/tasks.js';
import { root } from '../../scripts/lib/shell.js';
import { until } from '../browser/until.js';
import { hosts, unreachable } from './support/blocklist.js';
import { failure, serve } from './support/helpers.js';
import { DAY, HOUR, KINDS, signedSite, withClock } from './support/published.js';

const [FILTER, SHARDED, BLOCKLIST] = KINDS;
const MINUTE = 60_000;

async function started(t, kind, options) {
  const site = await signedSite(t, kind);
  await site.publish('first.example', options);
  return site;
}

/** Opens a client whose background work the test can wait for, on a clock that the test moves. */
async function watched(t, site, options) {
  const work = [];
  const client = await site.open({ waitUntil: (promise) => work.push(promise), ...options });
  /** Whether a query at `offset` from now starts a refresh. */
  const refreshesAt = (offset) =>
    withClock(t, offset, async () => {
      await client.has('first.example');
      return (await Promise.all(work.splice(0))).length > 0;
    });
  return { client, refreshesAt };
}

for (const kind of KINDS) {
  describe(kind.Client.name, () => {
    it('follows its folder with no call at all', async (t) => {
      const site = await started(t, kind);
      const client = await site.open({ refreshEvery: 20 });
      for (const key of ['second.example', 'third.example']) {
        const { publishedAt } = await site.publish(key);
        await until(() => client.info().publishedAt, publishedAt);
        assert.equal(await client.has(key), true);
      }
      client.free();
    });

    it('refreshes from a query that finds it due, and hands that to `waitUntil`', async (t) => {
      const site = await started(t, kind);
      const { client, refreshesAt } = await watched(t, site);
      await site.publish('second.example');
      assert.deepEqual(
        [await refreshesAt(29 * MINUTE), await refreshesAt(31 * MINUTE)],
        [false, true],
      );
      assert.equal(await client.has('second.example'), true);
      assert.deepEqual(
        [await refreshesAt(60 * MINUTE), await refreshesAt(62 * MINUTE)],
        [false, true],
      );
    });

    it('stops its downloads when it is freed', async (t) => {
      const site = await started(t, kind);
      const requested = {};
      const stalled = new Promise((resolve) => Object.assign(requested, { resolve }));
      const silent = await serve(t, (_, response) =>
        requested.resolve({ closed: once(response, 'close') }),
      );
      let isSilent = false;
      const client = await site.open({
        timeout: DAY,
        fetch: (url, init) => fetch(isSilent ? silent : url, init),
      });
      isSilent = true;
      const refreshing = client.refresh();
      const { closed } = await stalled;
      client.free();
      await assert.rejects(refreshing, failure('DISPOSED'));
      await closed;
    });
  });
}

describe('the next refresh', () => {
  it('comes after a quarter of a short lifetime', async (t) => {
    const { refreshesAt } = await watched(t, await started(t, FILTER, { expires: '20m' }));
    assert.deepEqual([await refreshesAt(4 * MINUTE), await refreshesAt(6 * MINUTE)], [false, true]);
  });

  it('comes before the version expires, however long `refreshEvery` is', async (t) => {
    const site = await started(t, FILTER, { expires: '1h' });
    const { refreshesAt } = await watched(t, site, { refreshEvery: DAY });
    assert.deepEqual(
      [await refreshesAt(50 * MINUTE), await refreshesAt(55 * MINUTE)],
      [false, true],
    );
  });

  it('never comes with `Infinity`', async (t) => {
    const { refreshesAt } = await watched(t, await started(t, FILTER), { refreshEvery: Infinity });
    assert.equal(await refreshesAt(300 * DAY), false);
  });

  it('comes sooner after a failure, and then less and less soon', async (t) => {
    const site = await started(t, FILTER);
    const { client, refreshesAt } = await watched(t, site);
    site.tamper = unreachable;
    const seconds = [];
    for (let second = 0; second < 300; second += 2) {
      if (await refreshesAt(HOUR + 1000 * second)) seconds.push(second);
    }
    assert.ok(seconds[1] <= 2 && seconds.length >= 7 && seconds.length <= 12, `${seconds}`);
    assert.equal(client.info().lastError.code, 'FETCH_FAILED');
    site.tamper = undefined;
    assert.deepEqual(
      [await refreshesAt(HOUR + 7 * MINUTE), client.info().lastError],
      [true, undefined],
    );
    assert.equal(await refreshesAt(HOUR + 30 * MINUTE), false);
  });

  it('comes at once for an old version from the cache', async (t) => {
    const site = await started(t, FILTER);
    const options = { cacheDir: join(site.scratch, 'cache'), refresh: false };
    await site.open(options);
    const { refreshesAt } = await withClock(t, HOUR, () => watched(t, site, options));
    assert.equal(await refreshesAt(HOUR), true);
  });

  it('costs a query one reading of the clock, and no error from `waitUntil`', async (t) => {
    const site = await started(t, FILTER, { failClosed: true });
    const client = await site.open({ waitUntil: unreachable });
    const clock = t.mock.method(Date, 'now');
    client.has('first.example');
    assert.equal(clock.mock.callCount(), 1);
    clock.mock.restore();
    assert.equal(await withClock(t, HOUR, async () => client.has('first.example')), true);
    client.free();
  });

  it('keeps neither a process nor a dropped client alive', async (t) => {
    const site = await started(t, FILTER);
    const script = `
      import { FilterClient } from 'maybeset';
      const client = await FilterClient.open('${site.url}');
      const dropped = new WeakRef((await FilterClient.open('${site.url}')).subscription);
      while (dropped.deref()) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        gc();
      }
      const { now } = Date;
      Date.now = () => now() + ${HOUR};
      console.log(client.has('first.example'), dropped.deref());`;
    const args = ['--expose-gc', '--input-type=module', '--eval', script];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: root,
      timeout: MINUTE,
    });
    assert.equal(stdout, 'true undefined\n');
  });
});

describe('a host that is overloaded', () => {
  /** A blocklist whose buckets get `refusal`, while that is set. */
  async function refusing(t, refusal) {
    const site = await signedSite(t, BLOCKLIST);
    const listed = hosts(20_000);
    await BLOCKLIST.publish(listed, { out: site.out, sign: site.sign });
    const host = { refusal, requests: 0 };
    const client = await site.open({
      refreshEvery: Infinity,
      async fetch(url, init) {
        if (!url.includes('buckets-')) return fetch(url, init);
        host.requests++;
        return host.refusal ? new Response('', host.refusal) : fetch(url, init);
      },
    });
    return Object.assign(host, { client, urls: listed.slice(0, 50) });
  }

  it('gets a few of 50 lookups, in turn or at once', async (t) => {
    for (const [status, inTurn, atOnce] of [
      [429, 1, 8],
      [503, 8, 16],
    ]) {
      const host = await refusing(t, { status });
      let frozen = Date.now();
      const clock = t.mock.method(Date, 'now', () => frozen);
      for (const url of host.urls) assert.equal(await host.client.verify(url), 'unconfirmed');
      assert.equal(host.requests, inTurn);
      [host.requests, frozen] = [0, frozen + MINUTE];
      await Promise.all(host.urls.map((url) => host.client.verify(url)));
      assert.ok(host.requests > 0 && host.requests <= atOnce, `${host.requests} requests`);
      clock.mock.restore();
    }
  });

  it('gets no request until its `Retry-After`, in seconds or as a date, but for at most an hour', async (t) => {
    const inTenMinutes = new Date(Date.now() + 10 * MINUTE).toUTCString();
    for (const [wait, minutes] of [
      ['600', 10],
      [inTenMinutes, 10],
      ['9999999', 60],
    ]) {
      const host = await refusing(t, { status: 503, headers: { 'retry-after': wait } });
      const verdictAt = (offset) =>
        withClock(t, offset * MINUTE, () => host.client.verify(host.urls[0]));
      await verdictAt(0);
      host.refusal = undefined;
      assert.deepEqual([await verdictAt(minutes - 1), host.requests], ['unconfirmed', 1]);
      assert.equal(await verdictAt(minutes + 1), 'listed');
    }
  });
});

describe('a download that never ends', () => {
  it('is given up at the timeout, even if `fetch` ignores its signal', async (t) => {
    const site = await started(t, SHARDED);
    const never = () => new Response(new ReadableStream());
    const client = await site.open({
      timeout: 1000,
      fetch: (url) => (/shard-/.test(url) ? never() : fetch(url)),
    });
    await assert.rejects(client.has('first.example'), failure('FETCH_FAILED', /too long/));
  });

  it('is not confused with one behind a stalled event loop', async () => {
    let runs = 0;
    const tasks = new SharedTasks(2, 300);
    const run = (key) => tasks.run(key, () => delay(5, key).finally(() => runs++));
    const running = [0, 1, 2, 3, 0].map(run);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
    assert.deepEqual(await Promise.all([...running, run(3)]), [0, 1, 2, 3, 0, 3]);
    assert.equal(runs, 4);
  });
});
