import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import bloomFilters from 'bloom-filters';
import { BloomFilter as Bloomfilter } from 'bloomfilter';
import { BloomFilter, importFilter, LineFilterStream } from 'maybeset';
import { failure, filled, hits, range } from './support/helpers.js';

const { CountingBloomFilter, PartitionedBloomFilter, ScalableBloomFilter } = bloomFilters;
const Classic = bloomFilters.BloomFilter;
const commonJs = createRequire(import.meta.url)('maybeset');

/** For each origin, a filter for about `count` keys. The rate is high, so that strangers test it too. */
const MAKERS = {
  bloomfilter: (count) => Bloomfilter.withTargetError(count, 0.1),
  'bloom-filters/BloomFilter': (count) => Classic.create(count, 0.1),
  'bloom-filters/CountingBloomFilter': (count) => CountingBloomFilter.create(count, 0.1),
  'bloom-filters/PartitionedBloomFilter': (count) => PartitionedBloomFilter.create(count, 0.1),
  'bloom-filters/ScalableBloomFilter': (count) => ScalableBloomFilter.create(count / 20, 0.1),
};
/** What `toJSON()` gave for a small filter of each, which must open for ever. */
const GOLDEN = {
  bloomfilter: 'TVNOUDYAAAABAAAAAAAAAAAAAQAAAGAAAAAAAAAABAAAACIARAMAiAwAIAEEgOQY+SZdgH6S',
  'bloom-filters/BloomFilter':
    'TVNOUDYAAAABAQAAkHhWNDJCAQAAAGAAAAAAAAAABAAAAGAAQGMQCAAAAwQGAOtgXCV1R2XH',
  'bloom-filters/CountingBloomFilter':
    'TVNOUDYAAAABAgAAkHhWNDJCAQAAAGAAAAAAAAAABAAAAGAAQGMQCAAAAwQGAGr7d9w7EoXp',
  'bloom-filters/PartitionedBloomFilter':
    'TVNOUDYAAAABAwAAkHhWNDJCAQAAAGAAAAAAAAAABAAAAEISAGEAAAYECAIAQ/tiWIF6f4jO',
  'bloom-filters/ScalableBloomFilter':
    'TVNOUGkAAAABBAAAAAAAAPA/mpmZmZmZuT8AAAAAAADgPwAAkHhWNDJCAwAAAAUAAAAAAAAABAAAAAICAQISAAAAAAAAAAUAAAADBgYGDCsAAAAAAAAABgAAAEABCAEBEK5REVXOXUIq',
};

const PIECES = [
  'a',
  'é',
  '日本',
  '😀',
  '\ud83d',
  '\ude00',
  '\ufffd',
  '\n',
  '\0',
  'long-'.repeat(9),
];
/** Every string of up to three pieces, and so lone surrogates before and after everything. */
const TEXTS = range(1200, '').map((digits) => digits.replace(/\d/g, (digit) => PIECES[digit]));
const MEMBERS = TEXTS.filter((_, index) => index % 3 === 0);

const save = (peer) => peer.saveAsJSON?.() ?? peer.toJSON();
const ask = (peer, key) => (peer.test ? peer.test(key) : peer.has(key));

/** The options without which `peer` is refused. */
const needs = (peer, knownKeys) => (peer instanceof CountingBloomFilter ? { knownKeys } : {});
const imported = (peer, keys) => importFilter(save(peer), needs(peer, keys));
const importFilled = (peer, keys) => imported(filled(peer, keys), keys);

function assertAnswersAs(peer, keys) {
  const expected = keys.map((key) => ask(peer, key));
  const filter = imported(
    peer,
    keys.filter((_, index) => expected[index]),
  );
  assert.deepEqual(
    keys.map((key) => filter.has(key)),
    expected,
  );
  assert.deepEqual(Array.from(filter.hasMany(keys), Boolean), expected);
  assert.deepEqual(Array.from(filter.hasMany(keys.values()), Boolean), expected);
}

function assertRefused(saved, code, message) {
  assert.throws(() => importFilter(saved), failure(code, message));
}

for (const [origin, make] of Object.entries(MAKERS)) {
  describe(`a filter imported from ${origin}`, () => {
    const peer = filled(make(400), MEMBERS);
    const filter = imported(peer, MEMBERS);

    it('answers as its package does, for any text', () => {
      assertAnswersAs(peer, [...TEXTS, '', 'x'.repeat(5000)]);
      assert.ok(hits(filter, TEXTS) < 0.6 * TEXTS.length);
    });

    it('answers as its package does, for numbers and bytes', () => {
      const bytes = [Buffer.from('é'), Buffer.of(0xff, 1), new Uint8Array(32), new ArrayBuffer(3)];
      const keys = [42, '42', 43, 42n, -0, 1.5, 1e21, Number.NaN, '', 'é', ...bytes];
      for (const key of keys) assertAnswersAs(filled(make(400), [key]), keys);
      for (const key of [null, undefined, {}, ['a']]) {
        assert.throws(() => filter.has(key), failure('INVALID_KEY'));
      }
      assert.throws(() => filter.hasMany('abc'), failure('INVALID_KEY', /batch/));
    });

    it('sets the bits that its package would, for further keys', () => {
      const [single, batched] = [0, 1].map(() => importFilled(make(400), MEMBERS.slice(0, 9)));
      for (const key of MEMBERS.slice(9)) assert.equal(!single.has(key), single.add(key));
      batched.addMany(MEMBERS.slice(9));
      assert.deepEqual([single.toBytes(), batched.toBytes()], [filter.toBytes(), filter.toBytes()]);
      single.clear();
      assert.deepEqual(single.toBytes(), importFilter(save(make(400))).toBytes());
    });

    it('loads from every form in which it is kept', () => {
      const json = JSON.stringify(save(peer));
      const pretty = `\ufeff${JSON.stringify(save(peer), null, 2).replaceAll('\n', '\r\n')}\r\n`;
      const own = [
        filter.toBytes(),
        filter.toBytes().buffer,
        filter.toJSON(),
        JSON.stringify(filter),
      ];
      const forms = [json, JSON.stringify(json), pretty, Buffer.from(pretty), ...own];
      const copies = forms.map((form) => importFilter(form, needs(peer, MEMBERS)));
      for (const copy of [...copies, filter.clone()]) {
        assert.deepEqual(copy.info(), filter.info());
        assert.deepEqual(copy.hasMany(TEXTS), filter.hasMany(TEXTS));
      }
      assert.ok(filter.toBytes().length < 0.75 * json.length);
    });

    it('is refused unless it holds every known key', () => {
      const stranger = TEXTS.find((key) => !ask(peer, key));
      for (const saved of [save(peer), filter.toBytes()]) {
        const open = (knownKeys) => importFilter(saved, { knownKeys });
        assert.deepEqual(open(MEMBERS.values()).toBytes(), filter.toBytes());
        assert.throws(() => open([...MEMBERS, stranger]), failure('INCOMPATIBLE', /1 of the 401/));
        assert.throws(() => open([]), failure('INVALID_OPTION', /knownKeys is empty/));
        for (const keys of ['ada', null]) assert.throws(() => open(keys), failure('INVALID_KEY'));
      }
    });

    it('describes itself', () => {
      const { count, falsePositiveRate, stages, ...rest } = filter.info();
      const [seed, byteLength] = [peer.seed ?? 0, filter.toBytes().length];
      assert.deepEqual(rest, { kind: 'npm-bloom', origin, seed, byteLength, metadata: undefined });
      assert.equal(stages, peer._filters?.length ?? 1);
      assert.ok(Math.abs(count - 400) < 40, `${count}`);
      // In the tiny first stages of the scalable filter, double hashing is worse than the estimate.
      const excess = hits(filter, range(10_000)) / 10_000 / falsePositiveRate;
      assert.ok(0.85 < excess && excess < (stages > 1 ? 1.6 : 1.15), `${excess}`);
    });

    it('keeps its file as it was, and never loads it cut or damaged', () => {
      const small = importFilled(make(20), range(4));
      assert.equal(small.toJSON(), GOLDEN[origin]);
      assert.equal(hits(importFilter(GOLDEN[origin]), range(4)), 4);
      const file = small.toBytes();
      for (let at = 0; at < file.length; at++) {
        assertRefused(file.slice(0, at), 'CORRUPT_DATA');
        assertRefused(file.with(at, file[at] ^ 4), 'CORRUPT_DATA');
      }
    });

    it('is refused if a field that it needs is lost or changed', () => {
      const needless = /^(version|type|_length|_capacity|_loadFactor)$/;
      for (const name of Object.keys(save(peer)).filter((each) => !needless.test(each))) {
        for (const value of [undefined, null, '7', true, { content: 'AAAA' }]) {
          assertRefused({ ...save(peer), [name]: value }, 'CORRUPT_DATA');
        }
      }
    });

    it('takes the lines of a stream as text, from either build of the package', async () => {
      const lines = importFilled(make(400), ['ada', 'ключ😀']);
      for (const Stream of [LineFilterStream, commonJs.LineFilterStream]) {
        const kept = new Response('ada\ngrace\nключ😀\n').body.pipeThrough(new Stream(lines));
        assert.equal(await new Response(kept).text(), 'ada\nключ😀\n');
      }
    });
  });
}

describe('importFilter', () => {
  it('hashes with any seed as bloom-filters does', () => {
    for (const seed of [0, 1, -1, -2, -3, 0.5, -1.5, 2 ** 31, 2 ** 32 - 1, 2 ** 53, 1e21, -1e300]) {
      for (const make of Object.values(MAKERS).slice(1)) {
        const peer = filled(Object.assign(make(40), { seed }), range(40));
        assertAnswersAs(peer, range(80));
        assert.equal(imported(peer, range(40)).clone().info().seed, seed);
      }
    }
  });

  it('takes any shape that the packages do', () => {
    for (const peer of [
      new Bloomfilter(1, 2),
      new Bloomfilter(256, 40),
      new Bloomfilter(2 ** 16, 300),
      new Bloomfilter(2 ** 24 + 32, 1),
      new Classic(1, 3),
      new Classic(67, 2.5),
      new Classic(999, 300),
      new PartitionedBloomFilter(99, 1, 0.5),
      new PartitionedBloomFilter(90, 30, 0.5),
      ScalableBloomFilter.create(1, 0.2, 0.3),
    ]) {
      const filter = importFilter(save(peer));
      filter.addMany(range(9));
      assertAnswersAs(filled(peer, range(9)), range(100));
      assert.deepEqual(filter.toBytes(), importFilter(save(peer)).toBytes());
    }
  });

  it('answers as a counting filter does after removals, even of absent keys', () => {
    const peer = filled(CountingBloomFilter.create(100, 0.1), range(100));
    for (const key of range(130).slice(70)) peer.remove(key);
    assertAnswersAs(peer, range(200));
  });

  it('refuses other kinds and versions by name', () => {
    for (const peer of [
      bloomFilters.CuckooFilter.create(10, 0.1),
      bloomFilters.XorFilter.create(['a']),
      new bloomFilters.HyperLogLog(16),
    ]) {
      assertRefused(save(peer), 'WRONG_KIND', new RegExp(`a ${peer.constructor.name} cannot`));
    }
    assertRefused({ ...save(new Bloomfilter(32, 1)), version: 2 }, 'UNSUPPORTED_VERSION', /not 2/);
  });

  it('refuses what releases with other hashes saved', () => {
    const shape = { _size: 2, _nbHashes: 1, _length: 1, _seed: 78187493520 };
    for (const [saved, message] of [
      [{ m: 32, k: 1, buckets: { 0: -1 }, _locations: { 0: 0 } }, /before 0\.0\.21/],
      [{ k: 1, buckets: [1] }, /before 0\.0\.21/],
      [{ type: 'BloomFilter', ...shape, _filter: [0, 1] }, /BloomFilter .* before 2\.0/],
      [{ type: 'PartitionedBloomFilter', ...shape, _m: 2, _filter: [[0, 1]] }, /before 3\.0/],
      [{ type: 'CountingBloomFilter', ...shape, _errorRate: 0.5, _filter: [] }, /before 1\.3/],
      [
        '{"type":"CountingBloomFilter","_size":1,"_length":1,"_nbHashes":1,"_filter":[[1,1]],"_seed":1}',
        /before 1\.3/,
      ],
    ]) {
      assertRefused(saved, 'UNSUPPORTED_VERSION', message);
    }
  });

  it('tells a counting filter of release 1.3 from a later one by its known keys', () => {
    const knownKeys = ['ada', 'grace', 'alan'];
    const latest = save(filled(CountingBloomFilter.create(3, 0.1), knownKeys));
    // The counters that release 1.3.9 has for the same keys. Its other fields are the same.
    const counts = [0, 3, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 3, 0];
    const old = { ...latest, _filter: counts.map((count) => [Math.sign(count), count]) };
    for (const saved of [latest, old]) assertRefused(saved, 'INVALID_OPTION', /1\.3.* knownKeys/);
    assert.equal(hits(importFilter(latest, { knownKeys }), knownKeys), 3);
    assert.throws(
      () => importFilter(old, { knownKeys }),
      failure('INCOMPATIBLE', /build it again/),
    );
    assert.throws(
      () => importFilter(latest, { keys: knownKeys }),
      failure('INVALID_OPTION', /"keys"/),
    );
  });

  it('takes fields in the orders into which stores sort them', () => {
    const byName = (a, b) => (a < b ? -1 : 1);
    const asInJsonb = (a, b) => a.length - b.length || byName(a, b);
    const saved = save(filled(CountingBloomFilter.create(10, 0.1), range(10)));
    for (const order of [byName, asInJsonb]) {
      const sorted = JSON.stringify(saved, Object.keys(saved).sort(order));
      assert.equal(hits(importFilter(sorted, { knownKeys: range(1) }), range(10)), 10);
    }
  });

  it('refuses what is no saved filter', () => {
    const [peer, ours] = [Classic.create(10, 0.1), new BloomFilter({ capacity: 1 })];
    const cut = JSON.stringify(save(peer)).slice(0, -1);
    for (const saved of [undefined, null, 7, '', '<html>', cut, [1, 2], peer, ours.toBytes()]) {
      assertRefused(saved, 'CORRUPT_DATA');
    }
  });

  it('says what to do with JSON that is packed or in UTF-16', () => {
    const json = JSON.stringify(new Bloomfilter(32, 1));
    assertRefused(gzipSync(json), 'CORRUPT_DATA', /unpack it if it is gzip/);
    assertRefused(Buffer.from(`\ufeff${json}`, 'utf16le'), 'CORRUPT_DATA', /convert .* UTF-16/);
  });

  it('refuses sizes that the bits do not bear out, before allocating', () => {
    for (const make of Object.values(MAKERS).slice(0, -1)) {
      assertRefused({ ...save(make(20)), m: 2 ** 45, _size: 2 ** 45 }, 'CORRUPT_DATA');
    }
    assertRefused({ ...save(new Bloomfilter(32, 1)), k: 1e9 }, 'TOO_LARGE', /hashes/);
  });
});
