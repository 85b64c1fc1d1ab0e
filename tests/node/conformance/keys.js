import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { failure, range } from '../support/helpers.js';
import { assertHolds } from './holds.js';

const utf8 = (text) => new TextEncoder().encode(text);

export function keyTests({ make, rates, forgets }) {
  // So low that a "maybe" below means the same key.
  const options = { falsePositiveRate: rates.at(-1) };

  function assertOneKey(spellings) {
    for (const added of spellings) {
      const filter = make([added], options);
      assert.ok(spellings.every((key) => filter.has(key)));
      assert.ok(filter.hasMany(spellings).every(Boolean));
    }
  }

  it('takes integers, bigints, text and bytes of any realm as one key', () => {
    const foreign = runInNewContext('new Uint8Array([52, 50])');
    const inside = utf8('x42x').subarray(1, 3);
    assertOneKey([42, 42n, '42', inside, Buffer.from('42'), foreign, foreign.buffer]);
    assertOneKey([0, -0, 0n, '0']);
    assertOneKey([-(10n ** 30n), `-1${'0'.repeat(30)}`]);
    assert.deepEqual([...make([42], options).hasMany([43, '042', ' 42', ''])], [0, 0, 0, 0]);
  });

  it('takes text as its UTF-8, at any length', () => {
    for (const text of ['', 'é', '\0', 'ÿĀ', '日本語', '😀', 'a'.repeat(200), '€'.repeat(70_000)]) {
      assertOneKey([text, utf8(text)]);
    }
  });

  it('takes a lone surrogate as U+FFFD, even beside its other half in a batch', () => {
    assertOneKey(['a\ud83d', 'a\ufffd']);
    const filter = make(['a\ud83d', '\ude00b'], options);
    assert.deepEqual([...filter.hasMany(['a\ufffd', '\ufffdb', 'a😀b'])], [1, 1, 0]);
  });

  it('finds where each string of a batch ends, in any script', () => {
    const pieces = ['', 'a', 'é', '日', '😀', 'абвгдежзи'];
    const texts = pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => a + b + c)));
    const members = new Set(texts.filter((_, i) => i % 5 === 0));
    const filter = make([...members].map(utf8), options);
    const expected = texts.map((text) => Number(filter.has(utf8(text))));
    assert.deepEqual([...filter.hasMany(texts)], expected);
    assert.ok(expected.includes(0) && expected.includes(1));
  });

  it('takes any iterable or typed array of integers as a batch', () => {
    const filter = make([1, 2, 3], options);
    const asked = [3, 4, 1];
    class Links extends Array {
      constructor(ids) {
        super(...ids.map((id) => ({ id })));
      }
      *[Symbol.iterator]() {
        for (const { id } of this.values()) yield id;
      }
    }
    for (const batch of [
      new Links(asked),
      new Set(asked),
      asked.values(),
      Int32Array.from(asked),
      Uint32Array.from(asked),
      BigUint64Array.from(asked, BigInt),
    ]) {
      assert.deepEqual([...filter.hasMany(batch)], [1, 0, 1]);
    }
  });

  it('takes a Uint32Array as its decimal text, at any number of digits', () => {
    const edges = Array.from({ length: 10 }, (_, power) => [10 ** power - 1, 10 ** power]).flat();
    const numbers = Uint32Array.from({ length: 300 }, (_, i) => edges[i] ?? 2 ** 32 + 19 - i);
    const texts = Array.from(numbers, String);
    assert.deepEqual(make(numbers, options).toBytes(), make(texts, options).toBytes());
    const filter = make(texts.slice(0, 280), options);
    assert.deepEqual(filter.hasMany(numbers.subarray(1)), filter.hasMany(texts.slice(1)));
  });

  it('takes an iterator that reuses its bytes, or uses the filter itself', () => {
    const keys = range(600).map((key) => key.padEnd(8));
    const filter = make(keys, options);
    function* refilled() {
      const bytes = Buffer.alloc(8);
      for (const key of keys) {
        filter.hasMany(['something else']);
        yield bytes.fill(key);
      }
      bytes.fill(0);
    }
    assertHolds(filter, keys, forgets);
    assert.deepEqual(filter.hasMany(refilled()), filter.hasMany(keys));
  });

  it('refuses what is not a key or a batch, and keeps working', () => {
    const filter = make(['a'], options);
    for (const key of [
      1.5,
      Number.NaN,
      2 ** 53,
      null,
      undefined,
      true,
      {},
      ['a'],
      Symbol('a'),
      new Uint16Array(1),
    ]) {
      assert.throws(() => filter.has(key), failure('INVALID_KEY'));
      assert.throws(() => filter.hasMany(['a', key]), failure('INVALID_KEY'));
      assert.throws(() => make([key]), failure('INVALID_KEY'));
    }
    for (const batch of ['abc', utf8('abc'), utf8('abc').buffer, 42, null, undefined, {}]) {
      assert.throws(() => filter.hasMany(batch), failure('INVALID_KEY', /batch/));
    }
    assert.throws(() => make('abc'), failure('INVALID_KEY', /batch/));
    assert.throws(() => filter.has(new Uint8Array(2 ** 24 + 1)), failure('TOO_LARGE'));
    assert.ok(filter.has('a'));
  });
}
