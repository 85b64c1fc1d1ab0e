import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import PeerFilter from 'bloom-filter';
import { BitcoinBloomFilter } from 'maybeset';
import { keysOf } from './support/foreign.js';
import { failure } from './support/helpers.js';

/** The `filterload` payload of these fields, which the peer keeps but does not serialize. */
function payload({ vData, nHashFuncs = 1, nTweak = 0, nFlags = 0 }) {
  const { length } = vData;
  const trailer = Buffer.alloc(9, nFlags);
  trailer.writeUInt32LE(nHashFuncs, 0);
  trailer.writeUInt32LE(nTweak, 4);
  const size = length < 253 ? [length] : [253, length % 256, length >> 8];
  return Uint8Array.from([...size, ...vData, ...trailer]);
}

describe('BitcoinBloomFilter', () => {
  const queries = keysOf('bytes', 5000);

  it('has the bytes and the answers of npm bloom-filter', () => {
    const cases = [
      [3, 0.01, 0, 1],
      [10, 1e-9, 2 ** 31 + 1, 0],
      // One each side of the longest array whose length takes one byte.
      [211, 0.01, 5, 2],
      [212, 0.01, 2 ** 32 - 1, 0],
      [2000, 0.3, 123_456_789, 1],
    ];
    for (const [capacity, falsePositiveRate, tweak, flags] of cases) {
      const peer = PeerFilter.create(capacity, falsePositiveRate, tweak, flags);
      const ours = new BitcoinBloomFilter({ capacity, falsePositiveRate, tweak, flags });
      for (const key of queries.slice(0, capacity)) {
        assert.equal(ours.add(key), !peer.contains(key));
        peer.insert(key);
      }
      assert.deepEqual(ours.toBytes(), payload(peer));

      const loaded = BitcoinBloomFilter.fromBytes(payload(peer));
      assert.deepEqual(loaded.hasMany(queries), Uint8Array.from(queries, peer.contains, peer));
      assert.deepEqual([loaded.info().tweak, loaded.info().flags], [tweak, flags]);
    }
  });

  it('holds to the limits of BIP 37', () => {
    const load = (length, nHashFuncs) =>
      BitcoinBloomFilter.fromBytes(payload({ vData: new Uint8Array(length), nHashFuncs }));
    assert.equal(load(36_000, 50).info().bits, 288_000);
    assert.throws(() => load(36_001, 50), failure('CORRUPT_DATA'));
    assert.throws(() => load(36_000, 51), failure('CORRUPT_DATA'));
    assert.throws(
      () => new BitcoinBloomFilter({ capacity: 40_000 }),
      failure('TOO_LARGE', /36000/),
    );
  });

  it('refuses a length that is not in its shortest form', () => {
    const padded = Uint8Array.of(253, 1, 0, ...payload({ vData: [0] }).subarray(1));
    assert.throws(() => BitcoinBloomFilter.fromBytes(padded), failure('CORRUPT_DATA'));
  });

  it('says "maybe" to every key when it has no bits or no hashes', () => {
    for (const fields of [{ vData: [] }, { vData: [0], nHashFuncs: 0 }]) {
      const filter = BitcoinBloomFilter.fromBytes(payload(fields));
      assert.deepEqual([filter.has(queries[4]), filter.add(queries[5])], [true, false]);
      assert.equal(filter.info().falsePositiveRate, 1);
      assert.deepEqual(filter.toBytes(), payload(fields));
    }
  });

  it('takes only bytes, since the text of a hash would match no transaction', () => {
    const filter = new BitcoinBloomFilter({ capacity: 10 });
    const hex = '99108ad8ed9bb6274d3980bab5a85c048f0950c8';
    for (const key of [hex, 7, 7n]) {
      for (const use of [
        () => filter.add(key),
        () => filter.has(key),
        () => filter.addMany([key]),
        () => filter.hasMany([key]),
      ]) {
        assert.throws(use, failure('INVALID_KEY', /must be bytes.*'hex'/));
      }
    }
    const hash = Uint8Array.from(Buffer.from(hex, 'hex'));
    assert.throws(() => filter.addMany(hash), failure('INVALID_KEY', /a batch/));
    assert.deepEqual([filter.add(hash.buffer), filter.has(hash)], [true, true]);
  });

  it('refuses a tweak or flags out of range', () => {
    for (const option of [{ tweak: -1 }, { tweak: 2 ** 32 }, { flags: 3 }, { flags: '1' }]) {
      const create = () => new BitcoinBloomFilter({ capacity: 1, ...option });
      assert.throws(create, failure('INVALID_OPTION', new RegExp(Object.keys(option)[0])));
    }
  });
});
