import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BloomFilter, HyperLogLog, LshIndex, MinHash, StaticFilter } from 'maybeset';
import { bundle } from '../../scripts/lib/bundle.js';
import { structureConformance } from './conformance/index.js';
import { sketchConformance } from './conformance/sketch.js';
import { workspace } from './support/cli.js';
import { assertGolden, GOLDEN_OPTIONS, goldenKeys } from './support/golden.js';
import { failure, range } from './support/helpers.js';

function holding(sketch, keys) {
  sketch.addMany(keys);
  return sketch;
}
const minHash = (keys, options) => holding(new MinHash(options), keys);
const bloom = (keys, options) =>
  holding(new BloomFilter({ bits: 1000, hashes: 4, ...options }), keys);

sketchConformance(MinHash, 'minhash', {
  settings: {},
  otherShapes: [{ size: 64 }],
  badOptions: { size: [0, 1.5, 65_537] },
});

structureConformance(LshIndex, 'lsh', (keys, options) => {
  const index = new LshIndex({ threshold: 0.8, ...options });
  for (const key of keys.slice(0, 10)) index.add(key, minHash([key], { size: 16 }));
  return index;
});

describe('MinHash', () => {
  it('estimates Jaccard within its stated error', () => {
    const keys = range(1000);
    const whole = minHash(keys);
    const { size, standardError } = whole.info();
    assert.deepEqual([size, standardError.toFixed(3)], [128, '0.044']);
    for (const shared of [100, 300, 500, 700, 900]) {
      const error = whole.similarity(minHash(keys.slice(0, shared))) - shared / 1000;
      assert.ok(Math.abs(error) <= 3 * standardError, `${error} at ${shared}`);
    }
  });

  it('is exact for equal, disjoint and empty sets', () => {
    const [sketch, empty] = [minHash(range(100)), minHash([])];
    const others = [sketch, minHash(range(100, 'other')), empty];
    assert.deepEqual(
      others.map((other) => sketch.similarity(other)),
      [1, 0, 0],
    );
    assert.equal(empty.similarity(minHash([])), 1);
  });

  it('compares only with its like', () => {
    for (const other of [minHash([], { size: 64 }), minHash([], { seed: 1 }), bloom([]), null]) {
      assert.throws(() => minHash([]).similarity(other), failure('INCOMPATIBLE'));
    }
  });
});

describe('LshIndex', () => {
  for (const [name, sketchOf, threshold] of [
    ['MinHash sketches', minHash, 0.6],
    ['Bloom filters', bloom, 0.9],
  ]) {
    it(`lists similar ${name}, the most similar first, also after loading`, () => {
      const index = new LshIndex({ threshold });
      const keys = range(100);
      assert.deepEqual(index.query(sketchOf(keys)), []);
      for (const count of [85, 20, 100, 95]) index.add(count, sketchOf(keys.slice(0, count)));
      for (const id of range(200)) index.add(id, sketchOf(range(100, id.padEnd(9))));
      assert.deepEqual(index.query(sketchOf(keys)), [100, 95, 85]);
      assert.deepEqual(index.clone().query(sketchOf(keys)), [100, 95, 85]);
    });
  }

  it('gives each id back as it was added', () => {
    const [index, sketch] = [new LshIndex({ threshold: 1 }), minHash(['a'])];
    const ids = ['', -7, '1', 10n ** 30n, 2 ** 53 - 1, '\ufeffé', Uint8Array.of(0xff)];
    for (const id of ids) index.add(id, sketch);
    assert.deepEqual(index.clone().query(sketch), ids);
  });

  it('keeps a copy of each sketch, and replaces, deletes and clears', () => {
    const [index, sketch] = [new LshIndex({ threshold: 0.9 }), minHash(['a'])];
    index.add(1, sketch);
    index.add(2, sketch);
    sketch.addMany(range(50));
    index.add('1', sketch);
    assert.deepEqual([index.query(minHash(['a'])), index.query(sketch)], [[2], ['1']]);
    assert.deepEqual([index.delete(1), index.delete(1), index.info().count], [true, false, 1]);
    assert.deepEqual(index.query(sketch), []);

    index.clear();
    assert.deepEqual(index.toBytes(), new LshIndex({ threshold: 0.9 }).toBytes());
    index.add(3, bloom(['a']));
    assert.deepEqual(index.query(bloom(['a'])), [3]);
  });

  it('refuses other sketches and bad ids, and changes nothing', () => {
    const strangers = [StaticFilter.build([]), new HyperLogLog(), bloom([]).toBytes(), {}, null];
    for (const [sketchOf, others] of [
      [minHash, [minHash([], { size: 64 }), minHash([], { seed: 1 }), bloom([])]],
      [bloom, [bloom([], { bits: 999 }), bloom([], { hashes: 5 }), bloom([], { seed: 1 })]],
    ]) {
      const [index, sketch, freed] = [new LshIndex({ threshold: 0.9 }), sketchOf([]), sketchOf([])];
      index.add('a', sketch);
      const before = index.toBytes();
      freed.free();
      for (const call of [(other) => index.add('a', other), (other) => index.query(other)]) {
        assert.throws(() => call(freed), failure('DISPOSED'));
        for (const other of [...others, ...strangers]) {
          assert.throws(() => call(other), failure('INCOMPATIBLE'));
        }
      }
      for (const id of [1.5, {}, undefined]) {
        assert.throws(() => index.add(id, sketch), failure('INVALID_KEY'));
      }
      assert.throws(() => index.add('x'.repeat(65_536), sketch), failure('TOO_LARGE', /id/));
      assert.deepEqual(index.toBytes(), before);
    }
  });

  it('refuses a threshold that is missing or out of range', () => {
    for (const threshold of [undefined, 0, -0.5, 1.01, Number.NaN, '0.5']) {
      assert.throws(() => new LshIndex({ threshold }), failure('INVALID_OPTION', /threshold/));
    }
  });

  it('writes its golden file of a Bloom filter', () => {
    const [index, keys] = [new LshIndex({ threshold: 0.8, ...GOLDEN_OPTIONS }), goldenKeys(0, 1)];
    index.add(keys[0], bloom(keys, { bits: 100, hashes: 20, ...GOLDEN_OPTIONS }));
    assertGolden('lsh-bloom', index.toBytes());
  });

  it('is described by the command line', (t) => {
    const index = new LshIndex({ threshold: 0.8 });
    index.add('a', minHash(['a']));
    const printed = workspace(t, { index: index.toBytes() }).ok('info index');
    assert.match(printed, /kind +lsh\ncount +1\n.*threshold +0.8\nbands +15\nrows +8\n/s);
  });

  it('leaves the Bloom module out of a bundle', () => {
    const modules = (names) =>
      bundle(`export { ${names} } from 'maybeset'`).match(/{glue:/g).length;
    assert.deepEqual([modules('LshIndex'), modules('LshIndex, BloomFilter')], [1, 2]);
  });
});
