import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { Worker } from 'node:worker_threads';
import { SharedBloomFilter } from 'maybeset';
import { filterConformance } from './conformance/index.js';
import { failure, hits, range } from './support/helpers.js';

filterConformance(SharedBloomFilter, 'shared-bloom');

/** Has a worker for each of `lists` add it, all at once. Returns the keys that were taken. */
async function addInWorkers({ buffer }, lists) {
  const waiting = new Int32Array(new SharedArrayBuffer(4)).fill(lists.length);
  const script = new URL('./support/shared-bloom-worker.js', import.meta.url);
  const workers = lists.map(
    (keys) => new Worker(script, { workerData: { buffer, keys, waiting } }),
  );
  return (await Promise.all(workers.map((worker) => once(worker, 'message')))).flat(2);
}

function sharedCopy(bytes) {
  const buffer = new SharedArrayBuffer(bytes.length);
  new Uint8Array(buffer).set(bytes);
  return buffer;
}

describe('SharedBloomFilter', () => {
  it('gets from four workers exactly the bits and the count that one thread would', async () => {
    const lists = ['a', 'b', 'c', 'a'].map((prefix) => range(60_000, prefix));
    const options = { capacity: 180_000, seed: 7, metadata: 'é' };
    const [filter, alone] = [new SharedBloomFilter(options), new SharedBloomFilter(options)];
    assert.equal((await addInWorkers(filter, lists)).length, 240_000);
    alone.addMany(lists.flat());
    assert.ok(Buffer.from(filter.toBytes()).equals(alone.toBytes()));
    assert.deepEqual(filter.info(), alone.info());
  });

  it('loses no key that it took, when workers overfill it', async () => {
    const filter = new SharedBloomFilter({ capacity: 20_000 });
    const lists = ['a', 'b', 'c'].map((prefix) => range(12_000, prefix));
    const taken = await addInWorkers(filter, lists);
    assert.ok(taken.length >= 20_000 && taken.length < 30_000);
    assert.equal(hits(filter.clone(), taken), taken.length);
    assert.ok(filter.info().falsePositiveRate < 0.0201);
  });

  it('shares with a filter on its buffer, which outlives it, and not with a clone', () => {
    const filter = new SharedBloomFilter({ capacity: 100 });
    const [twin, clone] = [SharedBloomFilter.fromBuffer(filter.buffer), filter.clone()];
    filter.add('a');
    assert.deepEqual([twin.has('a'), clone.has('a')], [true, false]);
    twin.clear();
    assert.deepEqual([filter.has('a'), filter.info().count], [false, 0]);
    filter.add('b');
    filter.free();
    assert.throws(() => filter.buffer, failure('DISPOSED'));
    assert.ok(twin.has('b'));
  });

  it('refuses what is not its buffer', () => {
    const filter = new SharedBloomFilter({ capacity: 100 });
    const bytes = new Uint8Array(filter.buffer);
    for (const other of [bytes, bytes.slice().buffer, filter, undefined]) {
      const expected = failure('CORRUPT_DATA', /must be a SharedArrayBuffer/);
      assert.throws(() => SharedBloomFilter.fromBuffer(other), expected);
    }
    const cuts = [...bytes.keys()].map((length) => bytes.subarray(0, length));
    const badLabels = [...Array(53).keys()].map((at) => bytes.with(at, ~bytes[at]));
    for (const other of [...cuts, ...badLabels, [...bytes, 0, 0, 0, 0], filter.toBytes()]) {
      const expected = failure('CORRUPT_DATA', /not the buffer/);
      assert.throws(() => SharedBloomFilter.fromBuffer(sharedCopy(other)), expected);
    }
  });

  it('says what to do where there is no SharedArrayBuffer', (t) => {
    const bytes = new SharedBloomFilter({ capacity: 1 }).toBytes();
    const original = globalThis.SharedArrayBuffer;
    t.after(() => Object.assign(globalThis, { SharedArrayBuffer: original }));
    delete globalThis.SharedArrayBuffer;
    const expected = failure('INVALID_OPTION', /cross-origin isolated/);
    assert.throws(() => new SharedBloomFilter({ capacity: 1 }), expected);
    assert.throws(() => SharedBloomFilter.fromBytes(bytes), expected);
  });
});
