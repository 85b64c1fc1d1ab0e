// Every sketch against exact answers on a list of names: a generated one and a real one.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CountMinSketch, HyperLogLog, InvertibleBloomFilter, MinHash, TopK } from 'maybeset';
import { range } from './support/helpers.js';
import { NEEDS_REAL_LISTS, realDomains } from './support/real-lists.js';

const generated = range(50_000).map((key, i) => `${key}.${Math.floor(1e5 / (i + 1))}.test`);
const lists = [
  ['generated', generated, {}],
  ['real', realDomains(), NEEDS_REAL_LISTS],
];

function holding(sketch, keys) {
  sketch.addMany(keys);
  return sketch;
}

for (const [name, domains, options] of lists) {
  describe(`sketches of a ${name} list of domains`, () => {
    it('count them', options, () => {
      const { count, standardError } = holding(new HyperLogLog(), domains).info();
      assert.ok(Math.abs(count / domains.length - 1) <= 3 * standardError, `${count}`);
    });

    it('count and rank their labels', options, () => {
      const labels = domains.flatMap((domain) => domain.split('.'));
      const exact = new Map();
      for (const label of labels) exact.set(label, (exact.get(label) ?? 0) + 1);

      const counts = holding(new CountMinSketch(), labels);
      assert.ok([...exact].every(([label, count]) => counts.count(label) >= count));
      const top = [...exact].sort(([, a], [, b]) => b - a).slice(0, 5);
      const listed = holding(new TopK({ k: 5 }), labels).list();
      assert.deepEqual(
        listed.map(({ key }) => key),
        top.map(([label]) => label),
      );
    });

    it('compare them with a part', options, () => {
      const whole = holding(new MinHash(), domains);
      const half = holding(new MinHash(), domains.slice(domains.length / 2));
      assert.ok(Math.abs(whole.similarity(half) - 0.5) <= 3 * whole.info().standardError);
    });

    it('find those that a later list has dropped', options, () => {
      const tableOf = (keys) =>
        holding(new InvertibleBloomFilter({ capacity: 200, maxKeyBytes: 255 }), keys);
      const difference = tableOf(domains.slice(200)).subtract(tableOf(domains)).decode();
      assert.deepEqual(difference, {
        added: [],
        removed: domains.slice(0, 200).sort(),
        complete: true,
      });
    });
  });
}
