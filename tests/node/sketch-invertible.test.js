import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { InvertibleBloomFilter } from 'maybeset';
import { sketchConformance } from './conformance/sketch.js';
import { failure, range } from './support/helpers.js';

sketchConformance(InvertibleBloomFilter, 'invertible-bloom', {
  settings: { capacity: 5, maxKeyBytes: 40 },
  otherShapes: [{ capacity: 6 }, { maxKeyBytes: 41 }],
  badOptions: { capacity: [0, 1.5, undefined], maxKeyBytes: [0, 1.5, 65_536] },
});

function holding(keys, options) {
  const table = new InvertibleBloomFilter({ capacity: 100, ...options });
  table.addMany(keys);
  return table;
}

describe('InvertibleBloomFilter', () => {
  it('recovers the keys by which two sets of a million differ, from a small file', () => {
    const keys = range(1_000_050);
    const file = holding(keys.slice(50)).toBytes();
    const ours = holding(keys.slice(0, -50)).subtract(InvertibleBloomFilter.fromBytes(file));
    const [added, removed] = [keys.slice(0, 50).sort(), keys.slice(-50)];
    assert.deepEqual(ours.decode(), { added, removed, complete: true });
    assert.ok(file.length < 13_000, `${file.length} bytes`);
  });

  it('deletes, decodes as strings or as bytes, and is unchanged by decoding', () => {
    const table = holding(['é', 42, '', 'gone']);
    table.delete('gone');
    table.delete('never added');
    const expected = { added: ['', '42', 'é'], removed: ['never added'], complete: true };
    assert.deepEqual([table.decode(), table.decode({ as: 'string' })], [expected, expected]);
    assert.equal(table.info().count, 2);

    table.add(Uint8Array.of(0xff, 0));
    assert.throws(() => table.decode(), failure('INVALID_KEY', /as: 'bytes'/));
    assert.deepEqual(table.decode({ as: 'bytes' }).added.at(-1), Uint8Array.of(0xff, 0));
  });

  it('says when it is over its capacity, and recovers once keys are deleted', () => {
    const keys = range(170);
    const table = holding(keys);
    const { added, removed, complete } = table.decode();
    assert.deepEqual([complete, removed], [false, []]);
    assert.ok(added.length > 0 && added.every((key) => keys.includes(key)));
    for (const key of keys.slice(3)) table.delete(key);
    assert.deepEqual(table.decode(), { added: keys.slice(0, 3), removed: [], complete: true });
  });

  it('refuses a key over maxKeyBytes, and changes nothing', () => {
    const table = holding(['é'.repeat(32)]);
    const before = table.toBytes();
    const tooLong = failure('TOO_LARGE', /66 bytes, and maxKeyBytes is 64/);
    assert.throws(() => table.add('é'.repeat(33)), tooLong);
    assert.throws(() => table.delete('é'.repeat(33)), tooLong);
    assert.deepEqual(table.toBytes(), before);
  });

  it('refuses a table that no file could hold', () => {
    for (const capacity of [1e8, 1e15]) {
      assert.throws(() => holding([], { capacity }), failure('TOO_LARGE'));
    }
  });
});
