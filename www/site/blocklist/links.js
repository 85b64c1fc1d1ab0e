// The links in what a visitor types or pastes, and a list's verdict on each.

import { MaybesetError } from 'maybeset';
import { scan } from 'maybeset/scan';
import { refang } from '../../../pkg/dist/esm/blocklist/formats/defanged.js';

/** @typedef {import('maybeset/scan').ScannedLink} Link */
/** @typedef {Parameters<typeof scan>[0]} Client */
/** @typedef {{ has(url: string | URL): boolean }} Filter */

/** @param {{ verdict: Link['verdict'] }} lookup */
export function isHit({ verdict }) {
  return verdict === 'listed' || verdict === 'unconfirmed';
}

/**
 * A client that sends nothing, so each of its hits is `'unconfirmed'`.
 * @param {Filter} filter
 * @returns {Client}
 */
export function localClient(filter) {
  /** @param {string | URL} url */
  function verdictOn(url) {
    try {
      return filter.has(url) ? 'unconfirmed' : 'safe';
    } catch (error) {
      if (error instanceof MaybesetError) return 'invalid';
      throw error;
    }
  }
  const unknown = { lists: [], matched: undefined, stale: false };
  return {
    lookupMany: async (urls) =>
      Array.from(urls, (url) => ({ ...unknown, verdict: verdictOn(url) })),
  };
}

/**
 * What `scan` finds, and any hit that it cannot see. It ends a link at white space, but a line, or
 * all of the text, may be one URL that has a space or was wrapped.
 * @param {Client} client
 * @param {string} text
 */
export async function checkLinks(client, text) {
  const links = await scan(client, text);
  const hasHitAt = new Uint8Array(text.length);
  for (const { index } of links.filter(isHit)) hasHitAt[index] = 1;

  /** @type {Map<number, Link>} */
  const wholes = new Map();
  for (const span of [/\S(?:.*\S)?/g, /\S(?:.*\S)?/gs]) {
    const readings = Array.from(text.matchAll(span))
      .filter(
        ({ 0: written, index }) => !hasHitAt.subarray(index, index + written.length).includes(1),
      )
      .flatMap(({ 0: written, index }) =>
        Array.from(new Set([written, refang(written)]), (url) => ({
          url,
          index,
          length: written.length,
        })),
      );
    const lookups = await client.lookupMany(readings.map(({ url }) => url));
    for (const [i, reading] of readings.entries()) {
      const lookup = lookups[i];
      if (!lookup || !isHit(lookup)) continue;
      wholes.set(reading.index, { ...reading, ...lookup });
      hasHitAt[reading.index] = 1;
    }
  }
  return [...wholes.values(), ...links.filter(({ index }) => !wholes.has(index))];
}
