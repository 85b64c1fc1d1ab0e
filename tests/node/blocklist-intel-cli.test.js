// How `blocklist publish` finds and reads STIX 2 and MISP files.

import assert from 'node:assert/strict';
import { rmSync, truncateSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { hosts, publisher, verdicts } from './support/blocklist.js';
import { attribute, bundle, domainIndicator, event, indicator } from './support/intel.js';

const PUBLISH = 'blocklist publish -o site';
const BUNDLE = JSON.stringify(
  bundle(domainIndicator('stix.example'), domainIndicator('old.example', { revoked: true })),
  null,
  2,
);
const EVENT = JSON.stringify(
  event([
    attribute('domain', 'misp.example'),
    attribute('domain', 'seen.example', { to_ids: false }),
  ]),
);
const WALLETS = '{"blacklist": ["wallet.example"]}';

/** Publishes to a new folder, and asserts which hosts under `.example` it lists. */
function assertLists(cli, args, names, input) {
  rmSync(cli.path('site'), { recursive: true, force: true });
  cli.ok(`${PUBLISH} ${args}`, input);
  const all = ['stix', 'old', 'misp', 'seen', 'wallet'];
  const given = verdicts(cli, ...all.map((name) => `${name}.example`)).split(' ');
  assert.equal(all.filter((_, i) => given[i] === 'listed').join(' '), names, args);
}

describe('a STIX or MISP file', () => {
  it('needs no flag, whatever its name', (t) => {
    const cli = publisher(t, {
      'bundle.csv': `\ufeff${BUNDLE}`,
      'event.json.gz': gzipSync(EVENT),
      'events.jsonl': `${JSON.stringify(event([]))}\n${EVENT}\n`,
      wide: Buffer.from(`\ufeff${BUNDLE}`, 'utf16le'),
      'feeds.json': '[{"path": "wide", "encoding": "utf-16le"}]',
    });
    assertLists(cli, 'bundle.csv --list scam=event.json.gz', 'stix misp');
    assertLists(cli, '- events.jsonl', 'stix misp', BUNDLE);
    assertLists(cli, '--config feeds.json', 'stix');
  });

  it('may be one line of megabytes, and mostly file hashes', (t) => {
    const hashes = hosts(20_000).map((name) => indicator(`[file:hashes.MD5 = '${name}']`));
    const cli = publisher(t, {
      feed: JSON.stringify(bundle(...hashes, domainIndicator('a.example'))),
    });
    const { status, stderr } = cli.run(`${PUBLISH} feed`);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /feed:1: skipped "indicator--\w{8}-.*\n.*: 1 taken, 20,000 skipped/);
  });

  it('ignores a field or a column that is for another file', (t) => {
    const cli = publisher(t, {
      'bundle.json': BUNDLE,
      'wallets.json': WALLETS,
      'table.txt': '1,wallet.example\n2,other.example\n',
      event: EVENT,
    });
    assertLists(cli, 'bundle.json wallets.json --field blacklist', 'stix wallet');
    assertLists(cli, 'bundle.json event - --field blacklist', 'stix misp wallet', WALLETS);
    assertLists(cli, 'event table.txt --column 2', 'misp wallet');
  });

  it('is plain JSON with a field of its own', (t) => {
    const cli = publisher(t, { 'event.json': EVENT, 'list.txt': 'wallet.example\n' });
    assertLists(cli, 'event.json list.txt --field Event.Attribute.value', 'misp seen wallet');
    cli.fails(`${PUBLISH} event.json --field nothing`, /no value there/);
  });

  it('as a list of good sites, need not mark them as threats', (t) => {
    const benign = domainIndicator('stix.example', { indicator_types: ['benign'] });
    const hash = () => indicator(`[file:hashes.MD5 = 'ab']`);
    const cli = publisher(t, {
      'list.txt': 'stix.example\nold.example\nseen.example\n',
      'benign.json': JSON.stringify(bundle(benign, hash(), hash())),
      'bundle.json': BUNDLE,
      'event.json': EVENT,
    });
    assertLists(cli, 'list.txt --allow benign.json --protect event.json', 'old');
    assertLists(cli, 'list.txt --allow bundle.json', 'old seen');
  });

  it('is refused if it is cut, empty or too large', (t) => {
    const cli = publisher(t, {
      cut: BUNDLE.slice(0, -10),
      'cut.json': BUNDLE.slice(0, -10),
      'wallets.json': WALLETS,
      empty: JSON.stringify(bundle()),
      large: BUNDLE,
    });
    truncateSync(cli.path('large'), 2 ** 27 + 1);
    cli.fails(`${PUBLISH} cut`, /cut: the STIX or MISP document is cut short/);
    cli.fails(`${PUBLISH} cut.json wallets.json --field blacklist`, /cut\.json: .*JSON/);
    cli.fails(`${PUBLISH} empty`, /empty: the feed is empty/);
    cli.fails(`${PUBLISH} -`, /the feed is empty/, '{"response": []}');
    cli.fails(`${PUBLISH} large`, /large: .*over the limit of 128 MiB/);
  });
});
