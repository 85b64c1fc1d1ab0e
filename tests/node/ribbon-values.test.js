import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ExactSet, StaticMap } from 'maybeset';
import { filterConformance } from './conformance/index.js';
import { workspace } from './support/cli.js';
import { GOLDEN_COUNT, goldenKeys } from './support/golden.js';
import { failure, hits, range } from './support/helpers.js';
import { memberLists } from './support/member-lists.js';

const nonMembers = goldenKeys(GOLDEN_COUNT, 2 * GOLDEN_COUNT);
const withValues = (keys) =>
  Array.isArray(keys) || keys instanceof Uint32Array
    ? Array.from(keys, (key, i) => [key, i % 2])
    : keys;

filterConformance(ExactSet, 'exact-set', {
  make: (keys, options) => ExactSet.build(keys, nonMembers, options),
});
filterConformance(StaticMap, 'static-map', {
  make: (keys, options) => StaticMap.build(withValues(keys), options),
});

describe('ExactSet', () => {
  for (const [name, universe, options] of memberLists()) {
    it(`has no wrong answer among ${name}, however they arrive`, options, () => {
      const members = universe.filter((_, i) => i % 70 === 0);
      const set = ExactSet.build(members, universe);
      assert.deepEqual([hits(set, members), hits(set, universe)], [members.length, members.length]);
      const builder = ExactSet.builder().addKnownAbsent(universe.toReversed()).add(members[0]);
      assert.deepEqual(builder.addMany(members).build().toBytes(), set.toBytes());
    });
  }

  it('takes its non-members as an option of its builder', () => {
    const options = { falsePositiveRate: 0.5 };
    const built = ExactSet.builder({ ...options, knownAbsent: nonMembers })
      .add('alpha')
      .build();
    assert.equal(hits(built, nonMembers), 0);
    assert.deepEqual(built.toBytes(), ExactSet.build(['alpha'], nonMembers, options).toBytes());
  });

  it('needs its non-members', () => {
    for (const notKeys of [undefined, { falsePositiveRate: 0.1 }, 'b']) {
      assert.throws(() => ExactSet.build(['a'], notKeys), failure('INVALID_KEY', /batch/));
    }
  });

  it('is built by the command line, with --known-absent as its non-members', (t) => {
    const { ok, path } = workspace(t, { others: nonMembers.join('\n') });
    ok('build --kind exact-set --known-absent others --rate 0.5 -o out', 'alpha\nbeta');
    const expected = ExactSet.build(['alpha', 'beta'], nonMembers, { falsePositiveRate: 0.5 });
    assert.ok(readFileSync(path('out')).equals(expected.toBytes()));
  });
});

describe('StaticMap', () => {
  for (const [name, keys, options] of memberLists()) {
    it(`gives back the value of each of ${name}, however they arrive`, options, () => {
      const entries = new Map(keys.map((key, i) => [key, 2 ** 32 - 1 - i]));
      const bytes = StaticMap.build(entries).toBytes();
      const map = StaticMap.fromBytes(bytes);
      assert.ok(keys.every((key) => map.get(key) === entries.get(key)));

      const builder = StaticMap.builder({ valueBits: 32 });
      for (const key of keys.toReversed()) builder.add(key, entries.get(key));
      assert.deepEqual(builder.build().toBytes(), bytes);
      builder[Symbol.dispose]();
      assert.throws(() => builder.add('a', 1), failure('DISPOSED'));
    });
  }

  it('tells zero from absent, and fits valueBits to the largest value', () => {
    const map = StaticMap.build(Object.entries({ a: 0, b: 4 }), { falsePositiveRate: 1e-6 });
    assert.deepEqual([map.get('a'), map.get('c'), map.info().valueBits], [0, undefined, 3]);
    assert.equal(StaticMap.build([]).get('a'), undefined);
  });

  it('refuses a key with two values, under any spelling', () => {
    const entries = [[42, 1], ...withValues(range(600)), ['42', 2]];
    const expected = failure('INVALID_KEY', /entries 1 and 602,.* two values/);
    assert.throws(() => StaticMap.build(entries), expected);
  });

  it('refuses bad values, entries and valueBits, and keeps working', () => {
    const builder = StaticMap.builder({ valueBits: 8 });
    for (const value of [256, -1, 1.5, 2 ** 32, Number.NaN, '1', 1n, null, undefined]) {
      assert.throws(() => builder.add('a', value), failure('INVALID_KEY', /value/));
      assert.throws(() => builder.addMany([['a', value]]), failure('INVALID_KEY', /value/));
    }
    assert.throws(() => builder.addMany(['ab']), failure('INVALID_KEY', /an entry/));
    assert.throws(() => builder.addMany({ a: 1 }), failure('INVALID_KEY', /Object.entries/));
    assert.equal(builder.add('a', 255).build().get('a'), 255);
    for (const valueBits of [0, 33, 1.5, '8', null]) {
      assert.throws(
        () => StaticMap.build([], { valueBits }),
        failure('INVALID_OPTION', /valueBits/),
      );
    }
  });

  it('is built from tab-separated lines, and queried, by the command line', (t) => {
    const { ok, run } = workspace(t);
    ok('build --kind static-map --rate 1e-6 -o out', '\ufeffa\t0\r\n\n b c \t 17 \nd\t3');
    assert.equal(ok('query out', 'b c\nd\nf'), '17\tb c\n3\td\nno\tf\n');
    assert.deepEqual([run('query out a').status, run('query out f').status], [0, 1]);
    ok('build --kind static-map --value-bits 12 -o out', 'a\t1');
    assert.equal(JSON.parse(ok('info out --json')).valueBits, 12);
  });

  it('has the command line name a bad line', (t) => {
    const { fails } = workspace(t);
    const build = 'build --kind static-map -o out';
    for (const line of ['b', '7', '\t7', 'b\t', 'b\tc\t1', 'b\t-1', 'b\t1.5', 'b\t4294967296']) {
      fails(build, /standard input: line 3 must be a key, a tab/, `a\t1\n\n${line}`);
    }
    fails(build, /entries 1 and 3,.* two values/, 'a\t1\nb\t1\na\t2');
    fails(`${build} --value-bits 2`, /does not fit in 2 bits/, 'a\t4');
  });
});
