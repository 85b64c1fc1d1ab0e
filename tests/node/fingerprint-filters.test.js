import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { CuckooFilter, DLeftCountingFilter, load, QuotientFilter } from 'maybeset';
import { filterConformance } from './conformance/index.js';
import { workspace } from './support/cli.js';
import { assertRateAtMost, failure, hits, range } from './support/helpers.js';
import { memberLists } from './support/member-lists.js';

const TYPES = { cuckoo: CuckooFilter, 'd-left': DLeftCountingFilter, quotient: QuotientFilter };

for (const [kind, type] of Object.entries(TYPES)) {
  filterConformance(type, kind);

  describe(type.name, () => {
    it('counts every add, and repeats take no room from other keys', () => {
      const filter = new type({ capacity: 100, falsePositiveRate: 1e-6 });
      filter.addMany(Array(1000).fill('often'));
      filter.addMany([...range(99), ...range(99)]);
      const copy = filter.clone();
      assert.deepEqual(
        ['often', 'key-0', 'never'].map((key) => copy.count(key)),
        [1000, 2, 0],
      );
      assert.deepEqual([copy.info().count, copy.info().capacity], [1198, 100]);

      for (let left = 1000; left > 0; left--) assert.ok(copy.delete('often'));
      assert.deepEqual([copy.has('often'), hits(copy, range(99))], [false, 99]);
      assert.throws(() => copy.count(null), failure('INVALID_KEY'));
    });

    for (const [name, keys, options] of memberLists()) {
      it(`holds ${name}, and the half that is not deleted`, options, () => {
        const filter = new type({ capacity: keys.length });
        filter.addMany(keys);
        assertRateAtMost(hits(filter, range(100_000, 'stranger ')), 100_000, 0.01);
        assert.ok(keys.every((key, i) => i % 2 === 0 || filter.delete(key)));
        assert.ok(keys.every((key, i) => i % 2 === 1 || filter.has(key)));
      });
    }

    it('is built by the command line, from a list with many repeats', (t) => {
      const { ok, path } = workspace(t);
      ok(`build --kind ${kind} --capacity 2 -o out`, `${'alpha\n'.repeat(50)}beta`);
      assert.equal(load(readFileSync(path('out'))).count('alpha'), 50);
      assert.equal(ok('query out beta'), 'maybe\tbeta\n');
    });
  });
}

describe('the bucketSize of a CuckooFilter', () => {
  it('is any from 1 to 8', () => {
    for (let bucketSize = 1; bucketSize <= 8; bucketSize++) {
      const filter = new CuckooFilter({ capacity: 5001, bucketSize });
      filter.addMany(range(5001));
      assert.deepEqual(
        [hits(filter, range(5001)), filter.clone().info().bucketSize],
        [5001, bucketSize],
      );
      assertRateAtMost(hits(filter, range(50_000, 'stranger-')), 50_000, 0.01);
    }
  });

  it('is nothing else', () => {
    for (const bucketSize of [0, 9, 2 ** 32 + 4, 1.5, '4', null]) {
      const expected = failure('INVALID_OPTION', /bucketSize/);
      assert.throws(() => new CuckooFilter({ capacity: 10, bucketSize }), expected);
    }
  });
});

describe('the size of a QuotientFilter', () => {
  it('grows to twice its capacity by default, at its rate', () => {
    const filter = new QuotientFilter({ capacity: 3000 });
    filter.addMany(range(6000));
    const { capacity, maxCapacity, falsePositiveRate } = filter.info();
    assert.deepEqual([capacity, maxCapacity, hits(filter, range(6000))], [6000, 6000, 6000]);
    assert.ok(falsePositiveRate <= 0.01);
    const full = failure('FILTER_FULL', /maxCapacity, 6000/);
    assert.throws(() => filter.addMany(range(100, 'more')), full);
    const other = new QuotientFilter({ capacity: 3000 });
    other.addMany(range(100, 'other'));
    assert.throws(() => filter.merge(other), full);
  });

  it('changes by resize, within its keys and its maxCapacity', () => {
    const filter = new QuotientFilter({ capacity: 1000, maxCapacity: 9000 });
    filter.addMany(range(100));
    const before = filter.toBytes();
    assert.ok(filter.resize(100).info().byteLength < before.length / 4);
    assert.throws(() => filter.resize(99), failure('INVALID_OPTION', /at least 100/));
    assert.throws(() => filter.resize(9001), failure('INVALID_OPTION', /maxCapacity, 9000/));
    assert.throws(() => filter.resize('500'), failure('INVALID_OPTION', /capacity/));
    assert.deepEqual(filter.resize(9000).resize(1000).toBytes(), before);
  });

  it('does not matter to a merge, though the rate does', () => {
    const [small, large] = [10, 500].map(
      (capacity) => new QuotientFilter({ capacity, maxCapacity: 600 }),
    );
    small.add('key-0');
    large.addMany(range(500));
    assert.deepEqual([hits(small.merge(large), range(500)), small.count('key-0')], [500, 2]);
    const finer = new QuotientFilter({ capacity: 300, falsePositiveRate: 0.001 });
    assert.throws(() => small.merge(finer), failure('INCOMPATIBLE', /rate/));
  });

  it('has a maxCapacity that is checked', () => {
    const make = (maxCapacity) => () => new QuotientFilter({ capacity: 10, maxCapacity });
    for (const maxCapacity of [0, 9, 20.5, '20', null]) {
      assert.throws(make(maxCapacity), failure('INVALID_OPTION', /maxCapacity/));
    }
    assert.throws(make(2 ** 32), failure('TOO_LARGE', /maxCapacity/));
  });
});
