import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { SLOW } from '../node/support/slow.js';
import { browserFor, openIn, stopTimers } from './seen-tabs.js';

/** Keeps a transaction open, so that no other tab can write, until `isReleased` is set. */
function holdDatabase(tab) {
  return tab.evaluate(
    () =>
      new Promise((onHeld) => {
        withRecords((store) => {
          const hold = () => {
            store.count().onsuccess = () => onHeld(globalThis.isReleased || hold());
          };
          hold();
          return store.count();
        });
      }),
  );
}

describe('SeenSet.open', () => {
  it('writes a batch of changes once, by itself, and other tabs see it', async (t) => {
    const openTab = await browserFor(t);
    const [writer, reader] = [await openTab(), await openTab()];
    await writer.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      globalThis.puts = 0;
      IDBObjectStore.prototype.put = function (...record) {
        globalThis.puts++;
        return put.apply(this, record);
      };
      for (let key = 0; key < 500; key++) seen.add(key);
    });
    await reader.waitForFunction('seen.size === 500 && changes === 1');
    assert.deepEqual(await writer.evaluate('seen.flush().then(() => [puts, changes])'), [1, 0]);

    await reader.evaluate('seen.delete(7)');
    await writer.waitForFunction('!seen.has(7)');
    await writer.evaluate('seen.clear()');
    await reader.waitForFunction('seen.size === 0');
  });

  it('loses nothing when two tabs write at once, and survives a reload', async (t) => {
    const openTab = await browserFor(t);
    const options = { seed: 'random', falsePositiveRate: 1e-9, ttl: 86_400_000 };
    const tabs = await Promise.all([openTab(options), openTab(options)]);
    const write = async (prefix) => {
      for (let i = 0; i < 60; i++) {
        seen.addMany([`${prefix}-${i}`, `${prefix}-${i}-deleted`]);
        await seen.flush();
        seen.delete(`${prefix}-${i}-deleted`);
      }
      await seen.flush();
    };
    await Promise.all(tabs.map((tab, index) => tab.evaluate(write, index)));
    const isComplete = 'seen.size === 120 && seen.info().tombstones === 120 && !errors.length';
    for (const tab of tabs) await tab.waitForFunction(isComplete);

    await tabs[0].reload();
    await openIn(tabs[0], options);
    assert.ok(await tabs[0].evaluate(isComplete));
    assert.equal(await tabs[0].evaluate('withRecords((store) => store.count())'), 2);
  });

  it('saves on reload, even in the middle of a write or from a pagehide listener', async (t) => {
    const tab = await (await browserFor(t))();
    for (const change of [
      'seen.add(seen.size)',
      'seen.add(seen.size); seen.flush()',
      `addEventListener('pagehide', () => seen.add(seen.size))`,
      'seen.add(seen.size); seen.free()',
    ]) {
      const size = await tab.evaluate('seen.size');
      await stopTimers(tab);
      await Promise.all([tab.waitForEvent('load'), tab.evaluate(`${change}; location.reload()`)]);
      await openIn(tab);
      assert.equal(await tab.evaluate('seen.size'), size + 1, change);
      assert.equal(await tab.evaluate('localStorage.length'), 0);
    }
  });

  it('saves a page that leaves while another tab holds the database', async (t) => {
    const openTab = await browserFor(t);
    const [leaver, holder] = [await openTab(), await openTab()];
    await holdDatabase(holder);
    await leaver.evaluate(`seen.add('a')`);
    await leaver.goto('about:blank');
    await holder.evaluate('globalThis.isReleased = true');
    await holder.waitForFunction(`seen.has('a') && localStorage.length === 0`);
  });

  it('saves the last changes of a set that is too large for localStorage', async (t) => {
    const openTab = await browserFor(t);
    const [leaver, holder] = [await openTab(), await openTab()];
    await leaver.evaluate(async () => {
      seen.addMany(Uint32Array.from({ length: 20_000 }, (_, i) => i));
      await seen.flush();
      // The site's other data leaves less than 10,000 characters, and the set needs several times that.
      try {
        for (let i = 0; ; i++) localStorage.setItem(`other-${i}`, 'x'.repeat(5000));
      } catch {
        localStorage.removeItem('other-0');
      }
    });
    await holder.waitForFunction('seen.has(7)');
    await holdDatabase(holder);
    await stopTimers(leaver);
    await leaver.evaluate(`seen.add('a'); seen.delete(7)`);
    await leaver.goto('about:blank');
    await holder.evaluate('globalThis.isReleased = true');
    await holder.waitForFunction(`seen.has('a') && !seen.has(7) && seen.has(8)`);
  });

  it('does not bring back a deleted set as the page leaves', async (t) => {
    const tab = await (await browserFor(t))();
    await stopTimers(tab);
    await tab.evaluate(`seen.add('a'); SeenSet.deleteStored('read')`);
    await tab.reload();
    await openIn(tab);
    assert.equal(await tab.evaluate('seen.size'), 0);
  });

  it('saves when the tab hides or closes, or the set is freed', async (t) => {
    const openTab = await browserFor(t);
    const watcher = await openTab();
    const hide = () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    };
    const endings = [
      (tab) => tab.evaluate(hide),
      (tab) => Promise.all([tab.waitForEvent('close'), tab.close({ runBeforeUnload: true })]),
      (tab) => tab.evaluate('const flushing = seen.flush(); seen.free(); flushing'),
    ];
    for (const [key, end] of endings.entries()) {
      const tab = await openTab();
      await stopTimers(tab);
      await tab.evaluate(`seen.add(${key})`);
      await end(tab);
      await watcher.waitForFunction(`seen.has(${key})`);
    }
  });

  it('works in a worker', async (t) => {
    const tab = await (await browserFor(t))();
    await tab.evaluate(() => {
      const code = `import '${location.origin}/script.js';
        const seen = await SeenSet.open('read');
        seen.add('flushed');
        await seen.flush();
        seen.add('freed');
        seen.free();`;
      const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
      globalThis.worker = new Worker(url, { type: 'module' });
    });
    await tab.waitForFunction('seen.size === 2');
  });

  it('gives stored space back as keys expire', async (t) => {
    const tab = await (await browserFor(t))({ ttl: 1e9 });
    const lengths = await tab.evaluate(async () => {
      const storedLength = async () => (await withRecords((store) => store.get('set'))).length;
      seen.addMany(Array(1000).keys());
      await seen.flush();
      const full = await storedLength();
      seen.free();
      for (const later of [1.1e9, 1.2e9]) {
        (await SeenSet.open('read', { now: () => Date.now() + later })).free();
      }
      return [full, await storedLength()];
    });
    assert.ok(lengths[0] > 2000 && lengths[1] < 100, `${lengths}`);
  });

  it('reports a full quota, and stores the changes once there is room', async (t) => {
    const openTab = await browserFor(t);
    const tab = await openTab(null);
    const devtools = await tab.context().newCDPSession(tab);
    const { origin } = new URL(tab.url());
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1e6 });
    // Only now, since Chromium goes on using a quota that it has once looked up.
    const options = { falsePositiveRate: 1e-9 };
    await openIn(tab, options);
    await tab.evaluate('seen.addMany(Array(400_000).keys())');
    assert.equal(await tab.evaluate('seen.flush().catch((e) => e.name)'), 'QuotaExceededError');
    await tab.evaluate(`seen.add('unawaited')`);
    await tab.waitForFunction(`errors.includes('QuotaExceededError')`);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await tab.evaluate('seen.flush()');
    assert.ok(
      await (await openTab(options)).evaluate(`seen.has(399_999) && seen.has('unawaited')`),
    );
  });

  it('reports damaged bytes, and leaves them until they are erased', async (t) => {
    const tab = await (await browserFor(t))();
    const outcome = await tab.evaluate(async () => {
      const damaged = seen.toBytes().with(30, 0xff);
      await withRecords((store) => store.put(damaged, 'set'));
      seen.add('a');
      const failures = [await failureOf(seen.flush()), await failureOf(SeenSet.open('read'))];
      const inMemory = seen.has('a');
      seen.free();
      const isUntouched = `${await withRecords((store) => store.get('set'))}` === `${damaged}`;
      await SeenSet.deleteStored('read');
      return [...failures, inMemory, isUntouched, (await SeenSet.open('read')).size];
    });
    assert.deepEqual(outcome, ['CORRUPT_DATA', 'CORRUPT_DATA', true, true, 0]);
  });

  it('tells once that saving works again, after a failure that was awaited or not', async (t) => {
    const tab = await (await browserFor(t))(null);
    await tab.evaluate(async () => {
      globalThis.heard = [];
      globalThis.seen = await SeenSet.open('read', {
        onError: (error) => heard.push(error.code),
        onRecover: () => heard.push('recovered'),
      });
      await seen.flush();
      const healthy = seen.toBytes();
      globalThis.damage = () => withRecords((store) => store.put(new Uint8Array(9), 'set'));
      globalThis.mend = () => withRecords((store) => store.put(healthy, 'set'));
      await damage();
      seen.add('a');
    });
    await tab.waitForFunction('heard.length > 0');
    await tab.evaluate(`mend().then(() => seen.add('b'))`);
    await tab.waitForFunction('heard.length > 1');
    const heard = await tab.evaluate(async () => {
      await seen.flush();
      await damage();
      heard.push(await failureOf(seen.flush()));
      await mend();
      await seen.flush();
      await seen.flush();
      return heard;
    });
    assert.deepEqual(heard, ['CORRUPT_DATA', 'recovered', 'CORRUPT_DATA', 'recovered']);
  });

  for (const release of ['0.1.0', '0.2.0']) {
    it(`opens what ${release} stored: its first record, a later one and a note`, async (t) => {
      const tab = await (await browserFor(t))(null);
      const sample = JSON.parse(
        readFileSync(new URL(`../golden/seen-${release}/store.json`, import.meta.url)),
      );
      const outcome = await tab.evaluate(async (sample) => {
        for (const { key, isBinaryKey, value, text } of sample.records) {
          const record = text ?? Uint8Array.fromBase64(value);
          await withRecords((store) =>
            store.put(record, isBinaryKey ? Uint8Array.fromBase64(key) : key),
          );
        }
        Object.assign(localStorage, sample.localStorage);
        const keys = ['deleted', 'old', 'flushed', 'appended', 'noted'];
        const gone = [];
        for (const day of [20_010, 20_011, 20_015, 20_016]) {
          const seen = await SeenSet.open('read', { owner: 'ada', now: () => day * 86_400_000 });
          gone.push(`${seen.info().metadata}, ${seen.pending}: ${seen.unseen(keys)}`);
          seen.free();
        }
        return gone;
      }, sample);
      const lists = ['deleted', 'deleted,old', 'deleted,old', 'deleted,old,flushed,appended,noted'];
      assert.deepEqual(
        outcome,
        lists.map((list) => `history, true: ${list}`),
      );
    });
  }

  it('loses nothing to a page view whose clock is a year out', async (t) => {
    const tab = await (await browserFor(t))(null);
    const sizes = await tab.evaluate(async () => {
      const sizes = [];
      for (const days of [0, 365, 1, -365, 2, 40]) {
        const seen = await SeenSet.open('read', {
          ttl: 30 * 864e5,
          now: () => 2e12 + days * 864e5,
        });
        seen.add(days);
        await seen.flush();
        sizes.push(seen.size);
        seen.free();
      }
      return sizes;
    });
    assert.deepEqual(sizes, [1, 1, 3, 4, 4, 2]);
  });

  it('drops expired reads from storage at once when it is pruned', async (t) => {
    const tab = await (await browserFor(t))(null);
    const length = await tab.evaluate(async () => {
      let time = 2e12;
      const seen = await SeenSet.open('read', { ttl: 1e9, now: () => time });
      seen.addMany(Array(1000).keys());
      await seen.flush();
      time += 1.1e9;
      seen.prune();
      await seen.flush();
      return (await withRecords((store) => store.get('set'))).length;
    });
    assert.ok(length < 100);
  });

  it('rejects, and does not hang, behind a connection that does not close', SLOW, async (t) => {
    const tab = await (await browserFor(t))();
    const outcome = await tab.evaluate(async () => {
      seen.add('a');
      await seen.flush();
      const opening = indexedDB.open('maybeset-seen:read');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const deleting = await SeenSet.deleteStored('read').catch((error) => error.message);
      const later = [SeenSet.open('read'), SeenSet.deleteStored('read')];
      const codes = await Promise.all(later.map(failureOf));
      opening.result.close();
      return [/blocked.*other tabs/.test(deleting), ...codes, (await SeenSet.open('read')).size];
    });
    assert.deepEqual(outcome, [true, 'STORAGE_BLOCKED', 'STORAGE_BLOCKED', 0]);
  });

  it('refuses another seed and bad options, and reports a deleted database', async (t) => {
    const tab = await (await browserFor(t))({ ttl: 1e9 });
    const failures = await tab.evaluate(async () => {
      const attempts = [
        ['read', { seed: 1, ttl: 1 }],
        [7],
        ['b', { tll: 1 }],
        ['b', { onError: 1 }],
        ['b', { onRecover: 1 }],
        ['b', { sync: '' }],
      ];
      const refusals = await Promise.all(attempts.map((each) => failureOf(SeenSet.open(...each))));
      await SeenSet.deleteStored('read');
      return [...refusals, await failureOf(seen.flush())];
    });
    const [differs, invalid] = ['INCOMPATIBLE', 'INVALID_OPTION'];
    assert.deepEqual(failures, [differs, ...Array(5).fill(invalid), 'DISPOSED']);
  });
});
