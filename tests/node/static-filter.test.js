import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { load, StaticFilter } from 'maybeset';
import { StaticFilter as Reader } from 'maybeset/reader';
import { filterConformance } from './conformance/index.js';
import { keyTests } from './conformance/keys.js';
import { assertGolden, GOLDEN_COUNT, GOLDEN_OPTIONS, goldenKeys } from './support/golden.js';
import { failure, hits, range } from './support/helpers.js';

filterConformance(StaticFilter, 'static');

describe('StaticFilter', () => {
  it('has the same bytes in any order, with repeats, and from a builder', () => {
    const keys = range(3000);
    const bytes = StaticFilter.build(keys).toBytes();
    assert.deepEqual(StaticFilter.build([...keys.toReversed(), ...keys]).toBytes(), bytes);

    const builder = StaticFilter.builder().addMany(keys.slice(1));
    assert.equal(builder.build().info().count, 2999);
    const filter = builder.add(keys[0]).build();
    builder.free();
    assert.deepEqual(filter.toBytes(), bytes);
    assert.throws(() => builder.build(), failure('DISPOSED'));
  });

  it('answers no for knownAbsent keys, unless they are members', () => {
    const knownAbsent = goldenKeys(0, 2 * GOLDEN_COUNT);
    const filter = StaticFilter.build(goldenKeys(), { ...GOLDEN_OPTIONS, knownAbsent });
    assert.equal(hits(filter, goldenKeys()), GOLDEN_COUNT);
    assert.equal(hits(filter, knownAbsent), GOLDEN_COUNT);
    assertGolden('static-known-absent', filter.toBytes());
    assert.throws(() => StaticFilter.build([], { knownAbsent: 'one' }), failure('INVALID_KEY'));
  });

  it('says how it is made, to anyone who calls new', () => {
    assert.throws(() => new StaticFilter({ capacity: 5 }), failure('INVALID_OPTION', /build/));
    assert.throws(() => StaticFilter.build([], 0.01), failure('INVALID_OPTION', /object/));
  });
});

describe('patches', () => {
  const [before, now] = [goldenKeys(), goldenKeys(100, GOLDEN_COUNT + 100)];
  const base = StaticFilter.build(before, GOLDEN_OPTIONS);
  const patch = base.createPatch(before, now);

  it('have a golden file', () => assertGolden('patch', patch));

  for (const [name, type] of Object.entries({
    maybeset: StaticFilter,
    'maybeset/reader': Reader,
  })) {
    it(`are applied and saved by ${name}`, () => {
      const patched = type.fromBytes(type.fromBytes(base.toBytes()).applyPatch(patch).toBytes());
      assert.deepEqual([hits(patched, now), hits(patched, goldenKeys(0, 100))], [now.length, 0]);
      assert.ok(patched.info().falsePositiveRate <= 1.1 * base.info().falsePositiveRate);

      patched.applyPatch(base.createPatch(before, before));
      assert.deepEqual(patched.toBytes(), base.toBytes());
    });

    it(`are refused by ${name} when damaged or for another base`, () => {
      const bytes = StaticFilter.build(now, GOLDEN_OPTIONS).toBytes();
      const other = type.fromBytes(bytes);
      assert.throws(() => other.applyPatch(patch), failure('INCOMPATIBLE'));
      assert.throws(() => other.applyPatch(patch.subarray(0, -1)), failure('CORRUPT_DATA'));
      assert.throws(() => other.applyPatch(bytes), failure('WRONG_KIND'));
      assert.deepEqual(other.toBytes(), bytes);
    });
  }

  it('keep knownAbsent when it is passed again, and can carry new metadata', () => {
    const knownAbsent = range(20_000);
    const filter = StaticFilter.build(before, { knownAbsent, metadata: 'monday' });
    filter.applyPatch(filter.createPatch(before, now, { knownAbsent, metadata: 'tuesday' }));
    assert.deepEqual([hits(filter, knownAbsent), filter.info().metadata], [0, 'tuesday']);
  });

  it('need the keys of the base, and are not filters', () => {
    assert.throws(() => base.createPatch(now, before), failure('INCOMPATIBLE', /base keys/));
    assert.throws(() => load(patch), failure('WRONG_KIND', /applyPatch/));
  });
});

describe('maybeset/reader', () => {
  const make = (keys, options) => Reader.fromBytes(StaticFilter.build(keys, options).toBytes());
  keyTests({ make, rates: [1e-9] });

  it('answers and describes itself as the full class does', () => {
    const full = StaticFilter.build(range(5000), { falsePositiveRate: 0.3, metadata: 'note' });
    const reader = Reader.fromJSON(full.toJSON());
    assert.deepEqual(reader.hasMany(range(20_000)), full.hasMany(range(20_000)));
    assert.deepEqual(reader.info(), full.info());
  });
});

describe('createPatch of a filter with knownAbsent keys', () => {
  const [base, knownAbsent] = [range(1000), range(1000, 'absent-')];
  const next = [...base.slice(50), ...range(50, 'new-')];
  const reloaded = (filter) => StaticFilter.fromBytes(filter.toBytes());
  const patched = (filter, options) =>
    reloaded(filter).applyPatch(filter.createPatch(base, next, options));

  it('needs them again, also once it is saved or patched', () => {
    const built = StaticFilter.build(base, { knownAbsent });
    const withNoFalsePositive = StaticFilter.build(base, { knownAbsent: ['one'] });
    for (const filter of [
      built,
      withNoFalsePositive,
      reloaded(built),
      patched(built, { knownAbsent }),
    ]) {
      assert.throws(() => filter.createPatch(base, next), failure('INVALID_OPTION', /knownAbsent/));
    }
    assert.equal(hits(patched(built, { knownAbsent }), knownAbsent), 0);
  });

  it('drops them for an empty list, and takes no removed key for one', () => {
    const dropped = patched(StaticFilter.build(base, { knownAbsent }), { knownAbsent: [] });
    assert.ok(hits(dropped, knownAbsent) > 0);
    for (const filter of [dropped, patched(StaticFilter.build(base, { knownAbsent: [] }))]) {
      assert.equal(hits(filter.applyPatch(filter.createPatch(base, base)), base), base.length);
    }
  });
});
