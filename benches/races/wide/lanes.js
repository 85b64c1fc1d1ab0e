// Times a job beside its obvious alternative, for every shape of key at each size.

import { median } from '../../lib/timing.js';
import { parsed, queriesFor, urls } from '../../lib/urls.js';

/** @typedef {any} Key A string or an integer, by the shape. */
/** @typedef {(keys: Key[]) => unknown} Work */
/**
 * @typedef {object} Job
 * @property {Work} ours
 * @property {Work} theirs
 * @property {boolean} [asks] Whether it takes the queries, half of which are members, and not the members.
 */
/** @typedef {{ peer: string, jobs(members: Key[]): Record<string, Job> | Promise<Record<string, Job>>, shapes?: string[] }} Subject */
/** @typedef {{ label: string, peer: string, cells: Record<string, { ours: number, theirs: number }> }} Row */

export const SIZES = [1000, 100_000];
const ROUNDS = 3;
/** A small job is repeated until it has had this many keys, so that it can be timed. */
const LEAST_KEYS = 30_000;

/** @type {Record<string, (url: string) => Key>} */
export const SHAPES = {
  URL: (url) => url,
  ID: (url) => url.slice(8, 15) + url.slice(-5),
  integer: (url) => Number.parseInt(url.slice(8, 15) + url.slice(-3).replace('-', ''), 36),
  Cyrillic: (url) =>
    url.slice(8, 32).replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975)),
};

/**
 * Nanoseconds a key. Each run has new strings, as from a file or a request: an engine keeps the hash of
 * a string that a `Set` has seen.
 * @param {Work} work
 * @param {Key[]} keys
 */
async function time(work, keys) {
  const copies = Array.from({ length: Math.ceil(LEAST_KEYS / keys.length) }, () => parsed(keys));
  const start = performance.now();
  for (const copy of copies) await work(copy);
  return (1e6 * (performance.now() - start)) / (copies.length * keys.length);
}

/**
 * @param {string} name
 * @param {Subject} subject
 * @returns {Promise<Row[]>} one for each of its jobs
 */
export async function measureSubject(name, { peer, jobs, shapes = Object.keys(SHAPES) }) {
  /** @type {Record<string, Row>} */
  const rows = {};
  for (const size of SIZES.toReversed()) {
    const listed = urls(size, 1);
    for (const [shape, respell] of Object.entries(SHAPES)) {
      if (!shapes.includes(shape)) continue;
      const [members, queries] = [listed.map(respell), queriesFor(listed).map(respell)];
      for (const [job, { ours, theirs, asks }] of Object.entries(await jobs(members))) {
        const rounds = [];
        const keys = asks ? queries : members;
        for (let round = 0; round <= ROUNDS; round++) {
          rounds.push({ ours: await time(ours, keys), theirs: await time(theirs, keys) });
        }
        // The engine was still compiling.
        rounds.shift();
        rows[job] ??= { label: `${name} ${job}`, peer, cells: {} };
        rows[job].cells[`${shape} ${size}`] = {
          ours: median(rounds.map((round) => round.ours)),
          theirs: median(rounds.map((round) => round.theirs)),
        };
      }
    }
  }
  return Object.values(rows);
}

/**
 * A job that calls a method for each key.
 * @param {(key: Key) => unknown} ours
 * @param {(key: Key) => unknown} theirs
 * @returns {Job}
 */
export function askingEach(ours, theirs) {
  return { ours: (keys) => keys.filter(ours), theirs: (keys) => keys.filter(theirs), asks: true };
}

/**
 * @template {{ add(key: Key): unknown }} Target
 * @param {Target} target
 * @param {Key[]} keys
 */
export function addEach(target, keys) {
  for (const key of keys) target.add(key);
  return target;
}
