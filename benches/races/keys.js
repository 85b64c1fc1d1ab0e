// Keys other than ASCII URLs, the blocked filter, and loading. Runs unchanged in Node and in a browser.

import { BloomFilter as Peer } from 'bloomfilter';
import { BlockedBloomFilter, StaticFilter } from 'maybeset';
import { race } from '../lib/timing.js';
import { parsed, queriesFor, randomSource, urls } from '../lib/urls.js';

const KEYS = 1_000_000;
const CYRILLIC = 'абвгдежзиклмнопрстуфхцчшщэюяйыьъёіїє';

/** @param {string} url */
const tenCharacters = (url) => url.slice(8, 15) + url.slice(-3);

/** @param {string} url keeps its length, with a path in Cyrillic */
const nonLatin = (url) =>
  url.slice(0, 24) + url.slice(24).replace(/\w/g, (digit) => `${CYRILLIC[parseInt(digit, 36)]}`);

/** @param {Iterable<string | number>} members */
function peerOf(members) {
  const peer = Peer.withTargetError(KEYS, 0.01);
  for (const key of members) peer.add(key);
  return peer;
}

/** @param {string[] | Uint32Array} members */
function blockedOf(members) {
  const filter = new BlockedBloomFilter({ capacity: KEYS });
  filter.addMany(members);
  return filter;
}

/**
 * @param {string[]} members
 * @param {string[]} queries
 */
function raceHas(members, queries) {
  const [filter, peer] = [StaticFilter.build(members), peerOf(members)];
  const contenders = {
    ours: () => queries.reduce((hits, key) => hits + +filter.has(key), 0),
    batch: () => filter.hasMany(queries),
    peer: () => queries.reduce((hits, key) => hits + +peer.test(key), 0),
  };
  return race(contenders, KEYS);
}

/**
 * @param {string[]} members
 * @param {string[]} queries
 */
function raceBlocked(members, queries) {
  const [filter, peer] = [blockedOf(members), peerOf(members)];
  const contenders = {
    ours: () => filter.hasMany(queries),
    peer: () => queries.reduce((hits, key) => hits + +peer.test(key), 0),
  };
  return race(contenders, KEYS);
}

function raceIntegers() {
  const random = randomSource(1);
  const members = Uint32Array.from({ length: KEYS }, random);
  const queries = members.map((member) => (random() >>> 31 ? member : random()));
  const [filter, peer] = [blockedOf(members), peerOf(members)];
  const contenders = {
    ours: () => filter.hasMany(queries),
    peer: () => queries.reduce((hits, key) => hits + +peer.test(key), 0),
  };
  return race(contenders, KEYS);
}

/** In this order, so that the peer meets only one kind of string for as long as it can. */
export function measure() {
  const members = urls(KEYS, 1);
  const queries = queriesFor(members);
  /** @param {(url: string) => string} respell */
  const raceAs = (respell) => raceHas(parsed(members.map(respell)), parsed(queries.map(respell)));
  const blocked = raceBlocked(members, queries);
  const [short, cyrillic] = [raceAs(tenCharacters), raceAs(nonLatin)];
  const nonLatinBatch = { ours: cyrillic.batch, peer: cyrillic.peer };
  return { blocked, short, nonLatin: cyrillic, nonLatinBatch, integers: raceIntegers() };
}
