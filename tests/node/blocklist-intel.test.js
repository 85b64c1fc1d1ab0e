// What STIX 2 and MISP documents mean as feeds.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UrlBlocklist } from 'maybeset';
import { publishBlocklist } from 'maybeset/node';
import { assertFlags } from './support/blocklist.js';
import { temporaryFolder } from './support/helpers.js';
import {
  attribute,
  bundle,
  domainIndicator,
  event,
  indicator,
  stixObject,
} from './support/intel.js';

const EMPTY = UrlBlocklist.build([]).toJSON();
const build = (json) => UrlBlocklist.build([JSON.stringify(json)]);

/** Asserts that `json` gives the list that `lines` do, with a report that matches each of `reports`. */
function assertMeans(json, lines, reports = []) {
  const list = build(json);
  const given = list.skipped.map(({ kind, reason }) => `${kind}: ${reason}`);
  const message = `${JSON.stringify(json)}\n${given.join('\n')}`;
  assert.equal(given.length, reports.length, message);
  for (const [i, report] of reports.entries()) assert.match(given[i], report, message);
  assert.ok(list.toJSON() === UrlBlocklist.build(lines).toJSON(), message);
}

describe('a STIX pattern', () => {
  const assertPattern = (pattern, ...rest) => assertMeans(bundle(indicator(pattern)), ...rest);

  it('lists the value of each equality', () => {
    for (const [pattern, ...lines] of [
      [`[url:value = 'http://a.example/x?id=1']`, 'a.example/x?id=1'],
      [String.raw`[url:value='http://a.example/it\'s?a\\b']`, String.raw`a.example/it's?a\b`],
      [`[url:value = 'http://a.example/a]AND(b,c']`, '"http://a.example/a]AND(b,c"'],
      [`[url:'value' == 'hxxp://a[.]example/x']`, 'a.example/x'],
      [`[domain-name:value = 'Bücher.example.']`, 'bücher.example'],
      [`[ipv4-addr:value = '192.0.2.1/32']`, '192.0.2.1'],
      [`[ipv4-addr:value = '192.0.2.0/24']`, '192.0.2.0/24'],
      [`[ipv6-addr:value = '2001:0db8::/32']`, '2001:db8::/32'],
      [`[network-traffic:dst_ref.value = '2001:db8::1']`, '2001:db8::1'],
      [`[network-traffic:dst_ref.value = 'a.example']`, 'a.example'],
      [
        `([(url:value = 'a.example/x') OR url:value = 'b.example/x']\nOR [hostname:value = 'c.example'])`,
        ...['a.example/x', 'b.example/x', 'c.example'],
      ],
    ]) {
      assertPattern(pattern, lines);
    }
  });

  it('is reported if it is more than equalities joined by OR', () => {
    const host = `domain-name:value = 'a.example'`;
    for (const pattern of [
      `[${host} AND domain-name:resolves_to_refs[*].value = '192.0.2.1']`,
      `[${host}] AND [${host}]`,
      `[${host}] FOLLOWEDBY [${host}]`,
      `[${host}] REPEATS 5 TIMES`,
      `[${host}] START t'2020-01-01T00:00:00Z' STOP t'2021-01-01T00:00:00Z'`,
      `[${host} OR url:value LIKE '%a.example%']`,
      `[domain-name:value != 'a.example']`,
      `[domain-name:value NOT = 'a.example']`,
      `[domain-name:value IN ('a.example')]`,
    ]) {
      assertPattern(pattern, [], [/^rule: .*more than equalities/]);
    }
  });

  it('is reported if it is broken', () => {
    const start = `[url:value = 'http://a.example/`;
    for (const pattern of [
      start,
      `${start}'`,
      `${start}')`,
      `${start}'] OR `,
      `${start}\\d']`,
      '',
    ]) {
      assertPattern(pattern, [], [/^malformed: /]);
    }
  });

  it('says what it kept of several values', () => {
    const or = (other) => `[${other} OR domain-name:value = 'a.example']`;
    assertPattern(or(`file:size = 5`), ['a.example'], [/^irrelevant: .*; kept a.example$/]);
    assertPattern(or(`ipv4-addr:value = 'x'`), ['a.example'], [/^rule: .*; kept a.example$/]);
  });

  it('counts as a loss only if it may be about a site', () => {
    assertPattern(`[file:hashes.'SHA-256' = 'ab' AND file:size = 5]`, [], [/^irrelevant/]);
    assertPattern(`[x-kit:panel = 'http://a.example/x']`, [], [/^rule: .*x-kit:panel/]);
    const snort = indicator(`[url:value = 'a.example']`, { pattern_type: 'snort' });
    assertMeans(bundle(snort), [], [/^rule: .*"snort"/]);
  });
});

describe('a STIX indicator', () => {
  it('is left out unless it is in force', () => {
    for (const [members, report] of [
      [{ revoked: true }, /revoked/],
      [{ valid_until: '2021-01-01T00:00:00Z' }, /expired at 2021/],
      [{ valid_until: '2021-01-01T00:00:00+0100' }, /expired/],
      [{ valid_from: '2999-01-01T00:00:00Z' }, /valid only from 2999/],
      [{ valid_until: 'next week' }, /^malformed/],
      [{ indicator_types: ['benign'] }, /benign/],
      [{ labels: ['benign'] }, /benign/],
    ]) {
      assertMeans(bundle(domainIndicator('a.example', members)), [], [report]);
    }
    const period = { valid_from: '2020-01-01T00:00:00Z', valid_until: '2999-01-01T00:00:00.5Z' };
    assertMeans(bundle(domainIndicator('a.example', { ...period, revoked: false })), ['a.example']);
  });

  it('means what its latest version says, in any order', () => {
    const first = domainIndicator('old.example');
    const later = { id: first.id, modified: '2020-01-01T00:00:00.000001Z' };
    for (const order of ['slice', 'toReversed']) {
      const both = (second) => bundle(...[first, second][order]());
      assertMeans(both(domainIndicator('new.example', later)), ['new.example'], [/later version/]);
      assertMeans(both({ ...first, ...later, revoked: true }), [], [/revoked/, /revoked/]);
    }
  });

  it('is the only kind of object that blocks', () => {
    const observable = { type: 'domain-name', value: 'victim.example' };
    const objects = [
      stixObject('domain-name', observable),
      stixObject('observed-data', { objects: { 0: observable } }),
      stixObject('report', { external_references: [{ url: 'https://vendor.example/' }] }),
    ];
    assertMeans(bundle(...objects), [], [/observable/, /observable/]);
  });

  it('is found in a TAXII envelope, in an array, and alone', () => {
    const one = domainIndicator('a.example');
    for (const json of [
      { more: false, objects: [one] },
      [one],
      [bundle(one)],
      one,
      [{ ...one, type: 'Indicator' }],
    ]) {
      assertMeans(json, ['a.example']);
    }
    assertMeans({ more: true, objects: [one] }, ['a.example'], [/^rule: .*every page/]);
  });
});

describe('a MISP attribute', () => {
  it('lists each part that is a URL, a host or an address', () => {
    for (const [type, value, ...lines] of [
      ['url', 'http://a.example/x|y', '"a.example/x|y"'],
      ['uri', 'https://a.example/x', 'a.example/x'],
      ['hostname', 'a.example', 'a.example'],
      ['ip-src', '192.0.2.0/24', '192.0.2.0/24'],
      ['domain|ip', 'a.example|192.0.2.1', 'a.example', '192.0.2.1'],
      ['ip-dst|port', '2001:db8::1|443', '2001:db8::1'],
      ['hostname|port', 'a.example|8080', 'a.example'],
      ['stix2-pattern', `[url:value = 'a.example/x']`, 'a.example/x'],
    ]) {
      assertMeans(event([attribute(type, value)]), lines);
    }
  });

  it('needs to_ids, and must not be deleted', () => {
    const having = (members) => event([attribute('domain', 'a.example', members)]);
    for (const to_ids of [true, 1, '1'])
      assertMeans(having({ to_ids, deleted: '0' }), ['a.example']);
    for (const to_ids of [false, 0, '0', undefined])
      assertMeans(having({ to_ids }), [], [/to_ids/]);
    assertMeans(having({ deleted: '1' }), [], [/deleted/]);
    const object = { deleted: true, Attribute: [attribute('domain', 'a.example')] };
    assertMeans(event([], { Object: [object] }), [], [/deleted/]);
  });

  it('is reported if its type cannot be listed', () => {
    assertMeans(event([attribute('link', 'https://vendor.example/')]), [], [/^rule: .*reference/]);
    assertMeans(event([attribute('uri', 'gate.php')]), [], [/^rule: .*no host/]);
    assertMeans(event([attribute('filename', 'invoice.zip')]), [], [/^irrelevant/]);
    assertMeans(event([attribute('comment', 'a.example', { to_ids: false })]), []);
  });

  it('is found in objects, lists of events and search results', () => {
    const one = attribute('domain', 'a.example');
    for (const json of [
      event([], { Object: [{ name: 'domain-ip', Attribute: [one] }] }),
      event([one]).Event,
      [event([]), event([one])],
      { response: [event([one])] },
      { response: { Attribute: [{ ...one, Event: { id: '7', info: 'A campaign' } }] } },
    ]) {
      assertMeans(json, ['a.example']);
    }
  });

  it('is not taken from proposals or related events', () => {
    const ShadowAttribute = [attribute('domain', 'proposed.example')];
    const RelatedEvent = [event([attribute('domain', 'related.example')])];
    const one = attribute('domain', 'a.example', { ShadowAttribute });
    assertMeans(event([one], { ShadowAttribute, RelatedEvent }), ['a.example']);
  });
});

describe('a document', () => {
  it('has no line of another format in a value', () => {
    const lines = ['||a.example^', '@@||a.example^', '# a.example', '0.0.0.0 a.example', ''];
    const wrong = {
      url: [...lines, 'a.example\nb.example', '192.0.2.0 192.0.2.255 24'],
      domain: [...lines, 'a.example/x', 'me@a.example', '192.0.2.0/24', 'a.example # x'],
      'ip-dst': [...lines, 'a.example', '192.0.2.010', '192.0.2.1-9', '192.0.2.1/x'],
    };
    for (const [type, values] of Object.entries(wrong)) {
      for (const value of values) assertMeans(event([attribute(type, value)]), [], [/^malformed/]);
    }
  });

  it('is reported by id and line, among other lines', async (t) => {
    const revoked = domainIndicator('a.example', { revoked: true });
    const text = JSON.stringify(bundle(domainIndicator('b.example'), revoked), null, 2);
    const feed = ['c.example', `\ufeff${text}\n`, 'wrong'];
    const lines = feed.join('\n').split(/\n+/);
    const expected = [
      [
        lines.findIndex((line) => line.includes(revoked.id)) + 1,
        `${revoked.id} ${revoked.pattern}`,
      ],
      [lines.length, 'wrong'],
    ];
    const list = UrlBlocklist.build(feed);
    assertFlags(list, ['b.example', 'c.example'], ['a.example']);
    const publication = await publishBlocklist(feed, { out: temporaryFolder(t), unsigned: true });
    assert.equal(publication.count, 2);
    for (const { skipped } of [list, publication]) {
      assert.deepEqual(
        skipped.map(({ line, text }) => [line, text]),
        expected,
      );
    }
  });

  it('is refused if it is cut', async (t) => {
    const cut = JSON.stringify(bundle(domainIndicator('a.example'))).slice(0, -2);
    assert.throws(() => UrlBlocklist.build([cut]), { code: 'INVALID_KEY', message: /cut short/ });
    await assert.rejects(
      publishBlocklist({ scam: [cut] }, { out: temporaryFolder(t), unsigned: true }),
      { code: 'INVALID_KEY', message: /^scam: .*cut short/ },
    );
  });

  it('takes time that is linear in a pattern', () => {
    const started = performance.now();
    for (const piece of ['(', ' ', "'", "\\'", 'a', 'a:', '[1]', "url:value = 'x' OR "]) {
      for (const start of ['', '[url:value', "[url:value = '"]) {
        assert.equal(build(indicator(start + piece.repeat(30_000))).toJSON(), EMPTY);
      }
    }
    assert.ok(performance.now() - started < 10_000);
  });
});

it('refuses a document that is nested without end', () => {
  const text = `${'['.repeat(50_000)}{"type": "bundle"}${']'.repeat(50_000)}`;
  assert.throws(() => UrlBlocklist.build([text]), { code: 'INVALID_KEY', message: /nested/ });
});
