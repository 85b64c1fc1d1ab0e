// What needs no Java. tests/interop checks the answers and the bytes against Guava and Spark.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  BitcoinBloomFilter,
  BloomFilter,
  GuavaBloomFilter,
  load,
  SparkBloomFilter,
} from 'maybeset';
import { KEY_TYPES, keysOf, noise } from './support/foreign.js';
import { failure, hits, range, serve } from './support/helpers.js';

/** A Bitcoin filter takes only bytes, and the others take those too. */
const bytesIn = (texts) => texts.map((text) => Buffer.from(text));
const STRINGS = { keyType: 'string' };
const FORMATS = [
  { title: 'Guava', type: GuavaBloomFilter, typed: STRINGS },
  { title: 'Spark 1', type: SparkBloomFilter, typed: STRINGS, extra: { version: 1 } },
  { title: 'Spark 2', type: SparkBloomFilter, typed: STRINGS },
  { title: 'Bitcoin', type: BitcoinBloomFilter },
];

/** By Guava and Spark, for the first 12 keys of each type, at a rate of 0.01. */
const WRITTEN_BY_JAVA = {
  Guava: {
    string: 'AQcAAAACb+CLugpIDnHdck3XG4dImg==',
    long: 'AQcAAAACDrDOlyAZo1PKHq/8cpIalg==',
    int: 'AQcAAAACU2qsckthib1IIkSmfLAGcw==',
    bytes: 'AQcAAAACa32JgiuDRrvoqqCiLGm+sg==',
  },
  'Spark 1': {
    string: 'AAAAAQAAAAcAAAACwzUYGCid/n8TguX1jFYDAw==',
    long: 'AAAAAQAAAAcAAAAC6Rh/YXFupP2iGgwUl37uCQ==',
    int: 'AAAAAQAAAAcAAAACw1z7BIxS9hDQW+BwT2/UYg==',
    bytes: 'AAAAAQAAAAcAAAACCDLYeXvgl4FJ0CTe2DMWhQ==',
  },
  'Spark 2': {
    string: 'AAAAAgAAAAcAAAAAAAAAAhhJF6Yv/OBpivqogYIAqDE=',
    long: 'AAAAAgAAAAcAAAAAAAAAAlN/wNEkGbHlFOYfWdGME2U=',
    int: 'AAAAAgAAAAcAAAAAAAAAAmERMInDARulZF/Ef761V1M=',
    bytes: 'AAAAAgAAAAcAAAAAAAAAAugCXAqFWYr3SbS0g5hi+5E=',
  },
};

function holding({ type, typed, extra }, keys, options) {
  const filter = new type({ capacity: keys.length, ...typed, ...extra, ...options });
  filter.addMany(keys);
  return filter;
}

for (const format of FORMATS) {
  const { title, type, typed } = format;
  const keys = bytesIn(range(20));
  const file = holding(format, keys).toBytes();

  describe(`a filter in the format of ${title}`, () => {
    it('keeps its keys and its info through every way of saving', async (t) => {
      const filter = holding(format, keys);
      const url = await serve(t, ({ headers }, response) => response.end(headers.token && file));
      for (const copy of [
        type.fromBytes(file.slice().buffer, typed),
        type.fromJSON(filter.toJSON(), typed),
        await type.fetch(url, { ...typed, headers: { token: 'yes' } }),
        filter.clone(),
      ]) {
        assert.ok(copy instanceof type);
        assert.deepEqual(copy.info(), filter.info());
        assert.equal(hits(copy, keys), keys.length);
        copy.clear();
        assert.deepEqual([hits(copy, keys), hits(filter, keys)], [0, keys.length]);
        copy.free();
        assert.throws(() => copy.has(keys[0]), failure('DISPOSED'));
      }
    });

    it('estimates its count and rate, and is never full', () => {
      const filter = holding(format, bytesIn(range(5000)), { capacity: 2000 });
      const { count, falsePositiveRate, byteLength } = filter.info();
      assert.ok(Math.abs(count - 5000) < 200, `${count}`);
      const measured = hits(filter, bytesIn(range(10_000, 'absent-'))) / 10_000;
      assert.ok(Math.abs(measured - falsePositiveRate) < 0.02, `${measured}`);
      assert.equal(byteLength, filter.toBytes().length);
    });

    it('refuses a file that is cut, extended or of another format', () => {
      const others = FORMATS.filter((other) => other.type !== type);
      for (const bytes of [
        ...Array.from(file, (_, length) => file.subarray(0, length)),
        Uint8Array.of(...file, 0),
        ...others.map((other) => holding(other, keys).toBytes()),
        new BloomFilter({ capacity: 20 }).toBytes(),
        Buffer.from('<!doctype html><title>Not found</title>'),
        new Uint8Array(file.length),
        'a path',
      ]) {
        assert.throws(() => type.fromBytes(bytes, typed), failure('CORRUPT_DATA'));
      }
    });

    it('refuses a forged file, or else keeps the keys that are added to it', () => {
      for (let round = 0; round < 1000; round++) {
        const [place, value] = noise(round, 2);
        let filter;
        try {
          filter = type.fromBytes(file.with(place % file.length, value), typed);
        } catch (error) {
          assert.match(error.code, /^(CORRUPT_DATA|UNSUPPORTED_VERSION|TOO_LARGE)$/);
          continue;
        }
        const key = Buffer.from('new');
        filter.add(key);
        assert.ok(filter.has(key) && filter.info().falsePositiveRate <= 1);
      }
    });

    it('stays outside load and merge', () => {
      assert.throws(() => load(file), failure('CORRUPT_DATA'));
      const merge = () => new BloomFilter({ capacity: 20 }).merge(holding(format, keys));
      assert.throws(merge, failure('INCOMPATIBLE'));
    });

    it('refuses options that its format cannot honour', () => {
      const wrong = [{ capacity: 0 }, { falsePositiveRate: 1 }, { seed: 1 }, { metadata: 'a' }];
      for (const options of wrong) {
        assert.throws(() => holding(format, keys, options), failure('INVALID_OPTION'));
      }
      assert.throws(() => new type(), failure('INVALID_OPTION'));
      assert.throws(() => holding(format, keys, { capacity: 4e9 }), failure('TOO_LARGE'));
    });
  });
}

for (const format of FORMATS.filter(({ typed }) => typed)) {
  const { title, type } = format;

  describe(`the keys of ${title}`, () => {
    it('need a keyType', async () => {
      const filter = holding(format, ['a']);
      const refusal = failure('INVALID_OPTION', /keyType must be/);
      for (const options of [undefined, {}, 'long', { keyType: 'Long' }]) {
        assert.throws(() => type.fromBytes(filter.toBytes(), options), refusal);
        assert.throws(() => type.fromJSON(filter.toJSON(), options), refusal);
        await assert.rejects(type.fetch('data:,', options), refusal);
      }
      assert.throws(() => new type({ capacity: 1 }), refusal);
    });

    it('give the bytes that Java wrote for them', () => {
      for (const keyType of KEY_TYPES) {
        const filter = holding(format, keysOf(keyType, 12), { keyType });
        assert.equal(filter.toJSON(), WRITTEN_BY_JAVA[title][keyType], keyType);
      }
    });

    it('are the same integer as a number, a bigint or decimal text', () => {
      for (const keyType of ['long', 'int']) {
        const filter = holding(format, Int32Array.of(-42, 7), { keyType, capacity: 100 });
        assert.deepEqual([...filter.hasMany([-42, -42n, '-42', '007', 42])], [1, 1, 1, 1, 0]);
      }
    });

    it('are refused, changing nothing, when they are not integers of their type', () => {
      const limits = { long: 2n ** 63n, int: 2n ** 31n };
      for (const [keyType, limit] of Object.entries(limits)) {
        const filter = holding(format, [limit - 1n, -limit], { keyType });
        const before = filter.toBytes();
        for (const key of [limit, -limit - 1n, '', ' 1', '1.0', '0x1', 'a', 1.5, 2 ** 53, null]) {
          assert.throws(() => filter.has(key), failure('INVALID_KEY'));
          assert.throws(() => filter.add(key), failure('INVALID_KEY'));
          assert.throws(() => filter.hasMany([1, key, 2]), failure('INVALID_KEY'));
          assert.throws(() => filter.addMany([key]), failure('INVALID_KEY'));
        }
        assert.deepEqual(filter.toBytes(), before);
      }
    });

    it('are not a batch when they are one string', () => {
      assert.throws(() => holding(format, ['a']).hasMany('abc'), failure('INVALID_KEY'));
    });
  });
}

describe('the fields of a Java filter', () => {
  const guava = (hex) => GuavaBloomFilter.fromBytes(Buffer.from(hex, 'hex'), STRINGS);
  const spark = (hex) => SparkBloomFilter.fromBytes(Buffer.from(hex, 'hex'), STRINGS);
  const oneWord = `00000001${'00'.repeat(8)}`;

  it('are reported', () => {
    const { version, hashes, seed, bits } = spark(`0000000200000003fffffffe${oneWord}`).info();
    assert.deepEqual([version, hashes, seed, bits], [2, 3, 2 ** 32 - 2, 64]);
    assert.equal(guava(`01ff${oneWord}`).info().hashes, 255);
  });

  it('are checked before anything is allocated or hashed', () => {
    assert.throws(() => guava('01077fffffff'), failure('CORRUPT_DATA', /read 6 bytes/));
    assert.throws(() => guava('010700000000'), failure('CORRUPT_DATA'));
    assert.throws(() => guava('0107ffffffff'), failure('CORRUPT_DATA'));
    assert.throws(() => guava(`0100${oneWord}`), failure('CORRUPT_DATA'));
    assert.throws(() => spark(`00000001ffffffff${oneWord}`), failure('CORRUPT_DATA'));
    assert.throws(() => spark(`000000017fffffff${oneWord}`), failure('TOO_LARGE'));
  });

  it('may be those of a later release', () => {
    assert.throws(() => guava(`0207${oneWord}`), failure('UNSUPPORTED_VERSION', /strategy 2/));
    const later = () => spark(`0000000300000007${oneWord}`);
    assert.throws(later, failure('UNSUPPORTED_VERSION', /version 3/));
  });
});
