// The formats of name servers and firewalls.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UrlBlocklist } from 'maybeset';
import { assertReads } from './support/blocklist.js';
import { NEEDS_REAL_LISTS, readRealList } from './support/real-lists.js';

const named = (...labels) => labels.map((label) => `${label}.example`);

describe('a response policy zone', () => {
  const HEAD = ['$TTL 30', '@ IN SOA localhost. root.localhost. 1 1h 15m 30d 2h', ' NS localhost.'];

  it('blocks by each action that ends a lookup', () => {
    const records = [
      'a.example CNAME .',
      'B.example 300 IN CNAME *. ; note',
      'c.example\tcname\trpz-drop.',
    ];
    assertReads([...HEAD, ...records, 'd.example IN 1h A 0.0.0.0', '  AAAA ::'], {
      flagged: named('a', 'www.a', 'b', 'c', 'd'),
      clear: ['e.example', 'root.localhost'],
    });
  });

  it('has names that are relative to its origin, or that end in its own', () => {
    const soa = [
      'ns.rpz.test. admin.rpz.test. (',
      '  2026010100 ; serial',
      '  1h',
      '  15m 30d',
      '  2h )',
    ];
    const expected = { flagged: named('a', 'b'), clear: ['a.example.rpz.test', 'rpz.test'] };
    assertReads(
      [
        '$ORIGIN rpz.test.',
        `@ 60 SOA ${soa.join('\n')}`,
        'a.example CNAME .',
        'b.example.rpz.test. CNAME .',
      ],
      expected,
    );
    assertReads(
      [
        '$ORIGIN .',
        `rpz.test 60 IN SOA ${soa.join('\n')}`,
        '$ORIGIN example.rpz.test.',
        'a CNAME .',
        'b CNAME .',
      ],
      expected,
    );
  });

  it('may be named by its SOA record alone', () => {
    const soa = 'rpz.test. 60 IN SOA a.test. b.test. 1 1 1 1 1';
    assertReads([soa, 'a.example CNAME .', 'b.example.rpz.test. CNAME .'], {
      flagged: named('a', 'b'),
    });
  });

  it('does not let a host pass along with its wildcard', () => {
    const skipped = ['*.ok.a.example CNAME rpz-passthru.'];
    assertReads(['*.a.example CNAME .', ...skipped], { flagged: named('ok.a'), skipped });
  });

  it('may have a wildcard that is a lone star', () => {
    assertReads([...HEAD, '$ORIGIN a.example', '*\tCNAME\t.'], {
      flagged: named('x.a'),
      clear: named('a'),
    });
  });

  it('lets names pass, and the longest name decides', () => {
    assertReads(
      [
        ...['bad.ok.a.example CNAME .', 'ok.a.example CNAME rpz-passthru.'],
        ...['*.a.example CNAME .', 'a.example CNAME .', 'old.a.example CNAME old.a.example.'],
      ],
      { flagged: named('a', 'x.a', 'bad.ok.a'), clear: named('ok.a', 'old.a') },
    );
  });

  it('leaves out the host of a wildcard', () => {
    const pass = (name) => `${name}.example CNAME rpz-passthru.`;
    assertReads(
      [
        ...['*.a.example CNAME .', pass('a'), pass('ok.a'), pass('*.ok.a')],
        ...['*.bad.ok.a.example CNAME .', pass('fine.bad.ok.a'), '*.b.example CNAME .'],
      ],
      {
        flagged: named('x.a', 'y.x.a', 'x.bad.ok.a', 'x.b'),
        clear: [
          ...named('a', 'ok.a', 'x.ok.a', 'bad.ok.a', 'fine.bad.ok.a', 'b'),
          'c.example/x.b.example',
        ],
      },
    );
  });

  it('has records that are reported, exceptions first', () => {
    const exception = '*.a.example CNAME rpz-passthru.';
    const others = [
      ...[
        'b.example CNAME safe.example.',
        'c.example A 192.0.2.1',
        'd.example CNAME rpz-tcp-only.',
      ],
      ...['24.0.2.0.192.rpz-ip CNAME .', 'e.example.rpz-nsdname CNAME .', 'f.example. CNAME .'],
      ...['$INCLUDE more.zone', '*.com CNAME .'],
    ];
    const list = UrlBlocklist.build([...HEAD, 'a.example CNAME .', ...others, exception]);
    assert.deepEqual(
      list.skipped.map(({ text }) => text),
      [exception, ...others],
    );
    assert.equal(list.info().count, 1);
  });
});

describe('Unbound', () => {
  it('blocks by the type of a zone, or by data that leads nowhere', () => {
    assertReads(
      [
        ...[
          'server:',
          '  local-zone: "a.example." always_nxdomain # note',
          'local-zone: b.example refuse',
        ],
        ...['local-zone: "c.example" redirect', 'local-data: "c.example A 0.0.0.0"'],
        ...["local-data: 'd.example. 60 IN AAAA ::'", 'local-zone: "e.example" static'],
        ...['local-zone: "ok.a.example" transparent', 'local-zone: "bad.ok.a.example" always_null'],
      ],
      {
        flagged: named('a', 'x.a', 'b', 'c', 'd', 'e', 'bad.ok.a'),
        clear: named('ok.a', 'x.ok.a'),
      },
    );
  });

  it('does not block a zone that has a real address', () => {
    const skipped = ['local-data: "a.example. A 192.0.2.1"', 'local-zone: "b.example" nodefault'];
    assertReads(['local-zone: "A.example" redirect', ...skipped], {
      clear: named('a', 'b'),
      skipped,
    });
  });
});

describe('BIND', () => {
  it('blocks a primary zone with no data, on one line or several', () => {
    assertReads(
      [
        'zone "a.example" { type master; notify no; file "null.zone.file"; };',
        ...['zone "b.example" IN {', '  type primary; // note', '  allow-query { any; };'],
        ...['  file "/etc/bind/db.empty";', '};', 'c.example'],
        '// zone "d.example" { type master; file "null.zone.file"; };',
        ...['/*', 'zone "e.example" { type master; file "null.zone.file"; };', '*/'],
      ],
      { flagged: named('a', 'b', 'c'), clear: named('d', 'e') },
    );
  });

  it('reports a zone that never opens', () => {
    const list = UrlBlocklist.build(['zone "a.example"', 'type master; notify no;']);
    assert.match(list.skipped[0].reason, /no end/);
  });

  it('reports any other zone', () => {
    const skipped = [
      'zone "a.example" { type forward; forwarders { 192.0.2.1; }; };',
      'zone "blocks.example" { type master; file "db.blocks.example"; };',
      'zone "a.example" { type master; file "/etc/blocks/db.real"; };',
      'zone "a.example" { type master; /* file "null"; */ file "db.real"; };',
      'zone "c.example" { type master; file "null.zone.file";',
      '/* never closed',
    ];
    assertReads(skipped, { clear: named('a', 'blocks', 'c'), skipped });
  });
});

describe('a statement that does not start its line', () => {
  it('is reported', () => {
    const zone = (name) => `zone "${name}.example" { type master; file "null"; };`;
    const skipped = [
      'local-zone: "a.example" refuse local-zone: "b.example" transparent',
      `${zone('c')} ${zone('d')}`,
      `/* note */ ${zone('e')}`,
    ];
    assertReads(skipped, { skipped });
  });
});

describe('dnsmasq', () => {
  const lines = ['server=/ok.a.example/#', 'address=/a.example/', 'local=/bad.ok.a.example/'];

  it('exempts a host from its own list only', () => {
    assertReads(lines, { flagged: named('a', 'bad.ok.a'), clear: named('ok.a', 'x.ok.a') });
    assertReads([lines, ['a.example']], { flagged: named('ok.a') });
  });

  it('leaves out the host of a wildcard', () => {
    assertReads(['address=/*.a.example/#'], { flagged: named('x.a'), clear: named('a') });
  });
});

describe('a range of addresses', () => {
  it('is read as CIDR, or with a netmask', () => {
    assertReads(
      [
        ...['192.0.2.0/25 ; SBL1', '198.51.100.64/255.255.255.192', '203.0.113.8 255.255.255.252'],
        ...['203.0.113.77/32#note', '2001:DB8:10::/44', '::ffff:203.0.113.128/121'],
      ],
      {
        flagged: [
          ...[
            '192.0.2.0',
            'https://192.0.2.127:81/x',
            '198.51.100.127',
            '203.0.113.11',
            '203.0.113.77',
          ],
          ...['[2001:db8:1f:ffff::1]', '[::ffff:192.0.2.9]', '203.0.113.200'],
        ],
        clear: ['192.0.2.128', '198.51.100.63', '203.0.113.12', '203.0.113.76', '[2001:db8:20::]'],
      },
    );
  });

  it('is read from its first address and its last', () => {
    const dshield = [
      'Start\tEnd\tNetblock\tAttacks',
      '198.051.100.000\t198.051.100.255\t24\t9\tA, B',
    ];
    assertReads(
      [
        '203.0.113.128-135',
        '192.0.2.250 - 192.0.3.5 # note',
        '2001:db8::5-2001:db8::a',
        ...dshield,
      ],
      {
        flagged: ['203.0.113.128', '203.0.113.135', '192.0.3.5', '2001:db8::a', '198.51.100.255'],
        clear: ['203.0.113.127', '203.0.113.136', '192.0.2.249', '192.0.3.6', '2001:db8::b'],
      },
    );
  });

  it('is never taken for a page', () => {
    const skipped = ['203.0.113.0/24,spam', '203.0.113.0/24 spam'];
    assertReads(['"192.0.2.0/24"', '198.51.100[.]0/24', '[2001:db8::]/32', ...skipped], {
      flagged: ['192.0.2.9', '198.51.100.9', '[2001:db8::9]'],
      skipped,
    });
  });

  it('is held back if it is local, and reported if it is not exact', () => {
    const skipped = [
      ...['10.0.0.0/8', '172.20.0.0/16', '192.168.1.0 255.255.255.0', '127.0.0.0/8', '0.0.0.0/0'],
      ...[
        '169.254.0.0/16',
        '100.64.0.0/10',
        '192.0.0.0/8',
        'fd00::/8',
        'fe80::/10',
        '::1/128',
        '::/0',
      ],
      ...[
        '192.0.2.77/8',
        '192.0.2.0/33',
        '192.0.2.0/255.0.255.0',
        '192.0.02.0/24',
        '2001:db8::/129',
      ],
      ...['192.0.2/24', '192.0.2.9-1', '192.0.2.1-256', '192.0.2.1-::9', '192.0.2-3.1'],
      ...['9.0.0.0 - 11.0.0.0', '192.0.2.0\t192.0.2.255\t16', '192.0.2.1-192.0.2.9 spam'],
    ];
    assertReads(skipped, { clear: ['10.0.0.1', '192.0.2.1', '192.0.2.77/8', '[::1]'], skipped });
  });
});

describe('real lists of name servers', () => {
  for (const name of ['rpz.conf', 'unbound.conf', 'bind.conf']) {
    it(`${name} has the hosts of dnsmasq.conf`, NEEDS_REAL_LISTS, () => {
      const [list, expected] = [name, 'dnsmasq.conf'].map((each) =>
        UrlBlocklist.build(readRealList(each).split('\n')),
      );
      assert.deepEqual([list.skipped, list.info().count], [[], 2689]);
      assert.deepEqual(list.toBytes(), expected.toBytes());
    });
  }
});
