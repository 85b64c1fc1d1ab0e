// Errors give exact values, and are all of one class.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import * as maybeset from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { failure } from './support/helpers.js';

const classes = { ...maybeset };
const { BloomFilter, StaticFilter, StaticMap } = classes;

describe('a message', () => {
  it('tells apart seeds that a double would not', () => {
    const [ours, theirs] = [0n, 1n].map(
      (extra) => new BloomFilter({ capacity: 10, seed: 2n ** 63n + extra }),
    );
    const both = /9223372036854775808 and 9223372036854775809/;
    assert.throws(() => ours.merge(theirs), failure('INCOMPATIBLE', both));
    const seed = 2n ** 64n + 1n;
    const beyond = failure('INVALID_OPTION', /not 18446744073709551617$/);
    assert.throws(() => StaticFilter.build([], { seed }), beyond);
  });

  const OPTIONS = {
    BloomFilter: { bits: 64, hashes: 2 },
    CountingBloomFilter: { capacity: 9 },
    InverseBloomFilter: { capacity: 9 },
    CuckooFilter: { capacity: 9, bucketSize: 2 },
    QuotientFilter: { capacity: 9, maxCapacity: 1e6 },
    HyperLogLog: { precision: 9 },
    TopK: { k: 9 },
    MinHash: { size: 9 },
    InvertibleBloomFilter: { capacity: 9, maxKeyBytes: 9 },
    SeenSet: { capacity: 9 },
    BitcoinBloomFilter: { capacity: 9 },
  };
  for (const value of [1e10, 1e30]) {
    const naming = (error) => error.message.includes(`${value}`);
    for (const [name, options] of Object.entries(OPTIONS)) {
      it(`of ${name} names an option of ${value} as it was given`, () => {
        for (const option of Object.keys(options)) {
          assert.throws(() => new classes[name]({ ...options, [option]: value }), naming);
        }
      });
    }
    it(`of StaticMap and plan names an option of ${value} as it was given`, () => {
      assert.throws(() => StaticMap.builder({ valueBits: value }), naming);
      assert.throws(() => maybeset.plan({ capacity: value }), naming);
    });
  }

  it('names an option as JavaScript does, and has that name as a value', () => {
    for (const [option, make] of Object.entries({
      falsePositiveRate: () => StaticFilter.build([], { falsePositiveRate: 2 }),
      capacity: () => new BloomFilter({ capacity: 0 }),
      seed: () => new BloomFilter({ capacity: 1, seed: 'x' }),
      bucketSize: () => new classes.CuckooFilter({ capacity: 9, bucketSize: 9 }),
      maxKeyBytes: () => new classes.InvertibleBloomFilter({ capacity: 9, maxKeyBytes: 0 }),
    })) {
      const message = new RegExp(`^${option} must be`);
      assert.throws(make, { ...failure('INVALID_OPTION', message), option });
    }
    assert.throws(
      () => BloomFilter.fromBytes(new Uint8Array(9)),
      (error) => !('option' in error),
    );
  });

  it('gives sizes in units that people read', () => {
    const file = /the file takes 4\.4\d GiB \(\d{10} bytes\), over the limit of 1 GiB$/;
    assert.throws(() => new BloomFilter({ capacity: 4e9 }), failure('TOO_LARGE', file));
    const key = 'k'.repeat(2 ** 24 + 1);
    assert.throws(() => StaticFilter.build([key]), failure('TOO_LARGE', /limit of 16 MiB$/));
  });
});

describe('a MaybesetError is thrown', () => {
  it('for a typed array that was transferred', () => {
    const filter = new BloomFilter({ capacity: 10 });
    for (const type of [Uint32Array, Uint8Array, BigUint64Array]) {
      const keys = new type(4);
      structuredClone(keys, { transfer: [keys.buffer] });
      for (const use of [
        () => filter.addMany(keys),
        () => filter.hasMany(keys),
        () => StaticFilter.build(keys),
        () => StaticMap.build(keys),
      ]) {
        assert.throws(use, failure('INVALID_KEY'));
      }
    }
    assert.equal(filter.hasMany(new Uint32Array()).length, 0);
  });

  it('by load in CommonJS, for what is no file', () => {
    const { load } = createRequire(import.meta.url)('maybeset');
    assert.throws(() => load(Buffer.from('<html>')), failure('CORRUPT_DATA'));
  });

  it('for a random seed where there is no crypto', (t) => {
    t.mock.getter(globalThis, 'crypto', () => undefined);
    const make = () => new BloomFilter({ capacity: 1, seed: 'random' });
    assert.throws(make, failure('INVALID_OPTION', /crypto/));
  });

  it('where there is no WebAssembly', () => {
    const input = `
      import assert from 'node:assert/strict';
      delete globalThis.WebAssembly;
      const { BlocklistClient, BloomFilter, FilterClient, load, plan, ShardedFilter } = await import('maybeset');
      const expected = { name: 'MaybesetError', message: 'this runtime has no WebAssembly' };
      for (const Client of [BlocklistClient, FilterClient, ShardedFilter]) {
        await assert.rejects(Client.open('missing'), expected);
      }
      const { StaticFilter } = await import('maybeset/reader');
      for (const use of [
        () => new BloomFilter({ capacity: 1 }),
        () => StaticFilter.fromBytes(new Uint8Array(9)),
        () => load(new Uint8Array(9)),
        () => plan({ capacity: 1 }),
      ]) {
        assert.throws(use, expected);
      }`;
    const run = spawnSync(process.execPath, ['--input-type=module'], { cwd: root, input });
    assert.equal(run.status, 0, String(run.stderr));
  });
});
