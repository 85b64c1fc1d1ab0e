import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BloomFilter, GuavaBloomFilter, HyperLogLog, LshIndex, SeenSet } from 'maybeset';

describe('clone() of a subclass has its class, its fields and its keys', () => {
  for (const [type, options] of [
    [BloomFilter, { capacity: 10 }],
    [HyperLogLog, {}],
    [SeenSet, { ttl: 1000, now: () => 5 }],
    [GuavaBloomFilter, { capacity: 10, keyType: 'string' }],
    [LshIndex, { threshold: 0.5 }],
  ]) {
    it(type.name, () => {
      class Named extends type {
        constructor(name) {
          super(options);
          this.name = name;
        }
      }
      const original = new Named('visitors');
      original.addMany?.(['ada']);
      const [copy, bytes] = [original.clone(), original.toBytes()];
      original.free();
      assert.ok(copy instanceof Named);
      assert.equal(copy.name, 'visitors');
      assert.deepEqual(copy.toBytes(), bytes);
    });
  }
});
