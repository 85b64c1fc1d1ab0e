// Every class, and what a program would use without it. Runs unchanged in Node and in a browser.

import { BloomFilter as Peer } from 'bloomfilter';
import * as maybeset from 'maybeset';
import { addEach, askingEach, measureSubject } from './lanes.js';

/** @typedef {import('./lanes.js').Key} Key */
/** @typedef {import('./lanes.js').Job} Job */
/** @typedef {import('./lanes.js').Subject} Subject */

/** @param {Key[]} keys */
export const peerOf = (keys) => addEach(Peer.withTargetError(keys.length, 0.01), keys);
/** @param {Key[]} keys */
const setOf = (keys) => addEach(new Set(), keys);
/** @param {Key[]} keys */
function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/**
 * @param {{ has(key: Key): boolean, hasMany(keys: Key[]): unknown }} filter
 * @param {(key: Key) => boolean} theirs
 * @returns {Record<string, Job>}
 */
export function queries(filter, theirs) {
  const has = askingEach((key) => filter.has(key), theirs);
  return { has, hasMany: { ...has, ours: (keys) => filter.hasMany(keys) } };
}

/**
 * @param {(keys: Key[]) => any} empty makes a structure that is to hold `keys`
 * @param {(keys: Key[]) => unknown} theirs
 * @returns {Record<string, Job>}
 */
function filling(empty, theirs) {
  /** @param {Key[]} keys */
  function addMany(keys) {
    const structure = empty(keys);
    structure.addMany(keys);
    structure.free();
  }
  return {
    add: { ours: (keys) => addEach(empty(keys), keys).free(), theirs },
    addMany: { ours: addMany, theirs },
  };
}

/**
 * @param {any} type
 * @param {object} [options]
 * @returns {Subject}
 */
function filterClass(type, options) {
  /** @param {Key[]} keys */
  const empty = (keys) => new type({ capacity: keys.length, ...options });
  return {
    peer: 'bloomfilter',
    jobs(members) {
      const filter = type.build?.(members) ?? addEach(empty(members), members);
      const peer = peerOf(members);
      const build = {
        ours: (/** @type {Key[]} */ keys) => type.build(keys).free(),
        theirs: peerOf,
      };
      return {
        ...(type.build ? { build } : filling(empty, peerOf)),
        ...queries(filter, (key) => peer.test(key)),
        'save and load': {
          ours: () => type.fromBytes(filter.toBytes(), options).free(),
          theirs: () => Peer.fromJSON(JSON.stringify(peer)),
        },
      };
    },
  };
}

const FILTERS = [
  ...['StaticFilter', 'BinaryFuseFilter', 'XorFilter', 'BloomFilter', 'PartitionedBloomFilter'],
  ...['BlockedBloomFilter', 'SharedBloomFilter', 'ScalableBloomFilter', 'StableBloomFilter'],
  ...['InverseBloomFilter', 'CountingBloomFilter', 'DeletableBloomFilter', 'CuckooFilter'],
  ...['DLeftCountingFilter', 'QuotientFilter', 'RedisBloomFilter'],
];

/** @type {Record<string, Subject>} */
export const CLASSES = {
  ...Object.fromEntries(
    Object.entries(maybeset)
      .filter(([name]) => FILTERS.includes(name))
      // A blank page has no shared memory.
      .filter(([name]) => name !== 'SharedBloomFilter' || 'SharedArrayBuffer' in globalThis)
      .map(([name, type]) => [name, filterClass(type)]),
  ),
  GuavaBloomFilter: filterClass(maybeset.GuavaBloomFilter, { keyType: 'string' }),
  SparkBloomFilter: filterClass(maybeset.SparkBloomFilter, { keyType: 'string' }),
  SeenSet: {
    peer: 'Set',
    jobs(members) {
      /** @param {Key[]} keys */
      const empty = (keys) => new maybeset.SeenSet({ capacity: keys.length });
      const [seen, set] = [addEach(empty(members), members), setOf(members)];
      const other = addEach(empty(members), members);
      return {
        ...filling(empty, setOf),
        ...queries(seen, (key) => set.has(key)),
        unseen: {
          ours: (keys) => seen.unseen(keys),
          theirs: (keys) => keys.filter((key) => !set.has(key)),
          asks: true,
        },
        merge: {
          ours: () => seen.clone().merge(other).free(),
          theirs: (keys) => addEach(new Set(set), keys),
        },
        'save and load': {
          ours: () => maybeset.SeenSet.fromBytes(seen.toBytes()).free(),
          theirs: () => new Set(JSON.parse(JSON.stringify([...set]))),
        },
      };
    },
  },
  ExactSet: {
    peer: 'Set',
    jobs(members) {
      const others = members.map((key) => `not ${key}`);
      const set = setOf(members);
      return {
        build: { ours: (keys) => maybeset.ExactSet.build(keys, others).free(), theirs: setOf },
        ...queries(maybeset.ExactSet.build(members, others), (key) => set.has(key)),
      };
    },
  },
  StaticMap: {
    peer: 'Map',
    jobs(members) {
      /** @type {(keys: Key[]) => [Key, number][]} */
      const entries = (keys) => keys.map((key) => [key, `${key}`.length]);
      const [ours, theirs] = [maybeset.StaticMap.build(entries(members)), countsOf(members)];
      return {
        build: {
          ours: (keys) => maybeset.StaticMap.build(entries(keys)).free(),
          theirs: (keys) => new Map(entries(keys)),
        },
        get: askingEach(
          (key) => ours.get(key),
          (key) => theirs.get(key),
        ),
      };
    },
  },
  UrlBlocklist: {
    peer: 'URL and a Set',
    shapes: ['URL'],
    jobs(members) {
      /** @param {string[]} urls */
      const listOf = (urls) => new Set(urls.map((url) => new URL(url).href));
      const set = listOf(members);
      return {
        build: { ours: (urls) => maybeset.UrlBlocklist.build(urls).free(), theirs: listOf },
        ...queries(maybeset.UrlBlocklist.build(members), (url) => set.has(new URL(url).href)),
      };
    },
  },
  HyperLogLog: { peer: 'Set', jobs: () => filling(() => new maybeset.HyperLogLog(), setOf) },
  MinHash: { peer: 'Set', jobs: () => filling(() => new maybeset.MinHash(), setOf) },
  InvertibleBloomFilter: {
    peer: 'Set',
    jobs: () => filling(() => new maybeset.InvertibleBloomFilter({ capacity: 100 }), setOf),
  },
  TopK: { peer: 'Map', jobs: () => filling(() => new maybeset.TopK({ k: 100 }), countsOf) },
  CountMinSketch: {
    peer: 'Map',
    jobs(members) {
      const [sketch, counts] = [addEach(new maybeset.CountMinSketch(), members), countsOf(members)];
      return {
        ...filling(() => new maybeset.CountMinSketch(), countsOf),
        count: askingEach(
          (key) => sketch.count(key),
          (key) => counts.get(key),
        ),
      };
    },
  },
  LineFilterStream: {
    peer: 'split and bloomfilter',
    jobs(members) {
      const [filter, peer] = [maybeset.StaticFilter.build(members), peerOf(members)];
      const strangers = members.map((key, i) => (i % 10 ? `${key}0` : key));
      const file = new Blob([strangers.join('\n')]);
      /** @param {string} text */
      const kept = (text) => text.split('\n').filter((line) => peer.test(line.trim()));
      const filtered = () => file.stream().pipeThrough(new maybeset.LineFilterStream(filter));
      return {
        pipe: {
          ours: () => new Response(filtered()).arrayBuffer(),
          theirs: async () => new TextEncoder().encode(kept(await file.text()).join('\n')),
        },
      };
    },
  },
};

/** All of them in turn, as a page can. */
export async function measure() {
  const rows = [];
  for (const [name, subject] of Object.entries(CLASSES)) {
    rows.push(...(await measureSubject(name, subject)));
  }
  return rows;
}
