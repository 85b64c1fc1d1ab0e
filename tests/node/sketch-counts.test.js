import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CountMinSketch, HyperLogLog, TopK } from 'maybeset';
import { sketchConformance } from './conformance/sketch.js';
import { assertGolden, GOLDEN_OPTIONS, goldenKeys } from './support/golden.js';
import { failure, range } from './support/helpers.js';

sketchConformance(HyperLogLog, 'hyperloglog', {
  settings: { precision: 10 },
  otherShapes: [{ precision: 11 }],
  badOptions: { precision: [3, 19, 10.5, 2 ** 32 + 14] },
});

sketchConformance(CountMinSketch, 'count-min', {
  settings: { epsilon: 0.05, delta: 0.05 },
  otherShapes: [{ epsilon: 0.1 }, { delta: 0.001 }],
  badOptions: { epsilon: [0, 1], delta: [0, 1] },
});

sketchConformance(TopK, 'top-k', {
  settings: { k: 3, epsilon: 0.1 },
  otherShapes: [{ k: 4 }, { epsilon: 0.01 }],
  badOptions: { k: [0, 1.5, 1_000_001, undefined], epsilon: [0, 1, 1e-8] },
  golden(top) {
    top.add(goldenKeys(0, 1)[0], 500);
    return top;
  },
});

describe('HyperLogLog', () => {
  it('counts a few keys exactly, in a few bytes', () => {
    const sketch = new HyperLogLog();
    for (let count = 0; count <= 1000; count++) {
      assert.deepEqual([sketch.count(), sketch.toBytes().length], [count, 30 + 4 * count]);
      sketch.addMany([count, count]);
    }
  });

  it('counts a million keys to 0.9% in 12.5 KB', () => {
    const [ours, theirs] = [new HyperLogLog(), new HyperLogLog()];
    const keys = Uint32Array.from({ length: 1e6 }, (_, i) => i);
    ours.addMany(keys.subarray(0, 600_000));
    theirs.addMany(keys.subarray(400_000));
    const { count, byteLength, precision, standardError } = ours.merge(theirs).info();
    assert.deepEqual([precision, count], [14, ours.count()]);
    assert.ok(standardError <= 0.009 && byteLength <= 12_500);
    assert.ok(Math.abs(count / 1e6 - 1) <= 3 * standardError, `${count}`);
  });

  it('writes its golden file of a few keys', () => {
    const sketch = new HyperLogLog({ precision: 10, ...GOLDEN_OPTIONS });
    sketch.addMany(goldenKeys(0, 20));
    assertGolden('hyperloglog-sparse', sketch.toBytes());
  });
});

for (const [sketch, countOf] of [
  [new CountMinSketch(), (each) => each.count('a')],
  [new TopK({ k: 1 }), (each) => each.list()[0]?.count ?? 0],
]) {
  describe(`${sketch.constructor.name} with a count`, () => {
    it('adds it at once, past 32 bits, and saturates', () => {
      const copy = sketch.clone();
      const after = (n) => {
        copy.add('a', n);
        return countOf(copy);
      };
      const { MAX_SAFE_INTEGER: most } = Number;
      const counts = [0, undefined, 2 ** 40, 1e300, 1].map(after);
      assert.deepEqual(counts, [0, 1, 2 ** 40 + 1, most, most]);
      assert.deepEqual([countOf(copy.merge(copy)), copy.info().count], [most, most]);
    });

    it('refuses one that is not a whole number', () => {
      for (const n of [-1, 1.5, Number.NaN, Infinity, '2', 2n, null]) {
        assert.throws(() => sketch.add('a', n), failure('INVALID_KEY', /count/));
      }
      assert.equal(sketch.info().count, 0);
    });
  });
}

describe('CountMinSketch', () => {
  it('is sized by its bounds', () => {
    const { epsilon, delta, width, depth } = new CountMinSketch().info();
    assert.deepEqual([epsilon, delta, width, depth], [0.001, 0.01, 2719, 5]);
    assert.throws(() => new CountMinSketch({ epsilon: 1e-9 }), failure('TOO_LARGE'));
  });

  it('is never under, and seldom beyond its bound', () => {
    const sketch = new CountMinSketch({ epsilon: 0.01 });
    const exact = range(5000).map((key, rank) => [key, Math.ceil(1e5 * (rank + 1) ** -1.1)]);
    for (const [key, count] of exact) sketch.add(key, count);
    const excesses = exact.map(([key, count]) => sketch.count(key) - count);
    assert.ok(excesses.every((excess) => excess >= 0));
    assert.ok(excesses.filter((excess) => excess > 0.01 * sketch.info().count).length <= 50);
  });
});

describe('TopK', () => {
  it('lists by count and then by key, as strings or as bytes', () => {
    const top = new TopK({ k: 3 });
    assert.deepEqual(top.list(), []);
    top.addMany(['z', '\ufeffé', 42, '', '\ufeffé', 42n, '\ufeffé']);
    assert.deepEqual(top.list(), [
      { key: '\ufeffé', count: 3 },
      { key: '42', count: 2 },
      { key: '', count: 1 },
    ]);
    assert.deepEqual(top.list({ as: 'bytes' })[1], { key: Uint8Array.of(52, 50), count: 2 });
    for (const options of [{ as: 'text' }, { sa: 'bytes' }, 'bytes', null]) {
      assert.throws(() => top.list(options), failure('INVALID_OPTION'));
    }
  });

  it('will not list bytes that are not text as another key', () => {
    const top = new TopK({ k: 1 });
    top.add(Uint8Array.of(0xff));
    assert.throws(() => top.list(), failure('INVALID_KEY', /as: 'bytes'/));
    assert.deepEqual(top.list({ as: 'bytes' }), [{ key: Uint8Array.of(0xff), count: 1 }]);
  });

  it('states its error, and stays small on a stream of strangers', () => {
    const top = new TopK({ k: 10 });
    top.addMany(range(100_000).map((key, i) => (i % 100 === 99 ? 'often' : key)));
    const { count, epsilon, maxError, byteLength } = top.info();
    assert.deepEqual([count, epsilon, top.list().length], [100_000, 0.001, 10]);
    assert.deepEqual(top.list()[0], { key: 'often', count: 1000 });
    assert.ok(maxError > 0 && maxError <= 100 && byteLength < 60_000);
  });
});
