// Our verdicts on page loads, beside those of Ghostery's engine.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FiltersEngine, Request } from '@ghostery/adblocker';
import { UrlBlocklist } from 'maybeset';
import { randomList, urlsNear } from './support/adblock.js';
import { NEEDS_REAL_LISTS, readRealList } from './support/real-lists.js';

/**
 * Ghostery drops a rule that has `popup`, `from` or `to`, and takes `||name-` for a whole label, where
 * uBlock Origin does neither. This says the same of a page load, in words that both read alike.
 */
function reworded(line) {
  const [, pattern, text] = /^(.*)\$([^$]*)$/.exec(line) ?? [];
  const options = text?.split(',') ?? [];
  if (!options.some((option) => /^(?:doc|all)$/.test(option))) return line;
  const isHostList = (option) => /^(?:domain|from|to)=/.test(option);
  const hosts = options.filter(isHostList).flatMap((option) => option.split('=')[1].split('|'));
  const others = options.filter((option) => !isHostList(option) && option !== 'popup');
  const domain = hosts.length > 0 ? `,domain=${[...new Set(hosts)].join('|')}` : '';
  return `${pattern.replace(/^\|\|[\w.-]+-$/, '$&*^')}$${others}${domain}`;
}

function ghostery(lines) {
  const list = lines.map(reworded).join('\n');
  const engine = FiltersEngine.parse(list, { loadCosmeticFilters: false });
  return (url) => {
    // It tries `domain=` only as far up as this, whereas uBlock Origin goes on to the last label.
    const { hostname } = new URL(url);
    const domain = hostname.split('.').at(-1);
    const source = { sourceUrl: url, sourceHostname: hostname, sourceDomain: domain };
    const details = { url, hostname, domain, ...source, type: 'main_frame' };
    return engine.match(Request.fromRawDetails(details)).match;
  };
}

/** Adds to `tally` what both engines make of the URLs near each of `lines`. */
function compare(lines, tally = { urls: 0, blocks: 0, missed: [], unreported: [], wider: [] }) {
  const ours = UrlBlocklist.build(lines, { falsePositiveRate: 1e-9 });
  const reported = new Set(ours.skipped.map(({ text }) => text));
  const theirs = ghostery(lines);
  const theirsOfTaken = ghostery(lines.filter((line) => !reported.has(line)));
  for (const url of new Set(
    lines.filter((line) => !/^!|#[@?]?#|^$/.test(line)).flatMap(urlsNear),
  )) {
    const [isOurs, isTheirs] = [ours.has(url), theirs(url)];
    tally.urls++;
    if (isTheirs) tally.blocks++;
    if (isOurs && !isTheirs) tally.wider.push(url);
    if (isTheirs && !isOurs) tally.missed.push(url);
    if (!isOurs && theirsOfTaken(url)) tally.unreported.push(url);
  }
  return tally;
}

function assertAgrees(t, { urls, blocks, missed, unreported, wider }) {
  t.diagnostic(`${urls} URLs; Ghostery blocks ${blocks}, of which we miss ${missed.length}`);
  assert.deepEqual({ unreported, wider }, { unreported: [], wider: [] });
  assert.ok(blocks > urls / 5 && blocks < urls * 0.9, 'the URLs must try both verdicts');
  assert.ok(missed.length <= 0.005 * blocks, missed.join('\n'));
}

describe("beside Ghostery's engine", () => {
  it('blocks the same pages by random lists', (t) => {
    let tally;
    for (let seed = 1; seed <= 150; seed++) tally = compare(randomList(seed, 12), tally);
    assertAgrees(t, tally);
  });

  it("blocks the same pages by uBlock Origin's badware list", NEEDS_REAL_LISTS, (t) => {
    assertAgrees(t, compare(readRealList('badware.txt').split('\n')));
  });
});
