import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { UrlBlocklist } from 'maybeset';
import { assertFlags } from './support/blocklist.js';
import { NEEDS_REAL_LISTS, readRealList } from './support/real-lists.js';

describe('a line of a feed', () => {
  it('lists hosts in every format', () => {
    for (const line of [
      ...[
        '\ufeff A.example. # note',
        '"a.example"',
        '*.a.example',
        '.a.example',
        'a.example ; note',
      ],
      ...['0.0.0.0 b.example\ta.example#note', '::1 localhost a.example', '127.0.0.1 a.example'],
      ...['0.0.0.0 a.example // note', '0.0.0.0 a.example ! note', '0.0.0.0 b.example. a.example.'],
      ...['address=/a.example/0.0.0.0', 'address=/b.example/a.example/#', 'server=/a.example/'],
      ...['||a.example^', '||a.example', '||a.example^$all', '||a.example^$document,important'],
      ...['hxxps://a[.]example', 'hXXp[:]//a(.)example/', 'a[dot]example', 'http://*.a.example/'],
      ...['b.example\ra.example', 'http://b.example/x\u2028http://a.example'],
    ]) {
      const list = UrlBlocklist.build([line]);
      assert.deepEqual(list.skipped, [], line);
      assertFlags(list, ['a.example', 'www.a.example/x'], ['c.example', 'localhost']);
    }
  });

  it('keeps what only looks like syntax', () => {
    const urls = ['hxxp.example', 'a.example/x[.]y', 'http://b.example/my file$', 'c.example/p/x*'];
    const list = UrlBlocklist.build([...urls, 'http://d.example/x##y', 'http://e.example/x[.]y']);
    const flagged = [...urls, 'a.example/x.y', 'd.example/x', 'e.example/x[.]y'];
    assertFlags(list, flagged, ['http.example', 'b.example/my%20', 'c.example/p/xy']);
  });

  it('is no entry if it is a comment or a local name', () => {
    const list = UrlBlocklist.build([
      ...[
        '',
        '# a.example',
        '#a.example',
        '! a.example',
        '## Title',
        '#####',
        '[Adblock Plus 2.0]',
      ],
      ...['127.0.0.1 localhost localhost.localdomain', 'ff02::1 ip6-allnodes', '0.0.0.0 0.0.0.0'],
      ...['255.255.255.255 broadcasthost', 'fe80::1%lo0 localhost', '// note', 'localhost'],
    ]);
    assert.deepEqual([list.info().count, list.skipped], [0, []]);
  });

  it('is skipped and reported, never widened, if it cannot be represented', () => {
    const lines = [
      ...['a.example##.ad', 'a.example,b.example#@#.ad', '##.ad', 'a.example#$#body{}'],
      ...['/ads?\\d+/', '||a.example^$third-party', 'a.example/x$script', 'a.example/page##.ad'],
      ...['http://a.example/#/page', 'a.example//#x', 'com', '*.com', '||com^', 'http://./', '42'],
      ...['192.0.2.9 a.example', 'server=/a.example/192.0.2.9'],
      ...['| a.example | N/A |', '0.0.0.0 ads .a.example', '0.0.0.0 ads a.example'],
      ...[
        '0.0.0.0 x.ads .a.example',
        '0.0.0.0 x.ads. a.example',
        '|http://a.example/x |',
        'address=/ads/a.example/',
        'a.example/caf\ufffd',
      ],
      ...['a.example,phishing', 'a.example b.example', 'http://a.example/x http://b.example/'],
      ...['a.example/%252f#/page', 'a.example/?&#/page'],
      ...['me@a.example', 'about:blank', '<html>', `a.example/${'x'.repeat(70_000)}`],
      ...['a'.repeat(500_000), '\t.'.repeat(250_000).trim(), `${'a.'.repeat(200)}example`],
    ];
    const reported = [];
    const list = UrlBlocklist.build(['# first', ...lines], {
      onSkip: (each) => reported.push(each),
    });
    assert.deepEqual(
      list.skipped.map(({ text }) => text),
      lines,
    );
    assert.ok(list.skipped.every(({ line, reason }, i) => line === i + 2 && reason.length > 9));
    assert.deepEqual([list.info().count, reported], [0, list.skipped]);
  });
});

describe('Adblock rules', () => {
  it('ignore letter case and end at a separator, whereas plain entries do neither', () => {
    const list = UrlBlocklist.build(['||a.example/Get.exe^$all', 'b.example/Get.exe']);
    assertFlags(
      list,
      ['', '/more', '?q', ';x'].map((end) => `a.example/gET.EXE${end}`),
      ['a.example/get.exe2', 'a.example', 'b.example/get.exe', 'b.example/Get.exe/more'],
    );
  });

  const rules = ['||a.example^', '||b.example/files/'];
  const exceptions = ['@@||ok.a.example^', '@@||a.example/Doc^', '@@||b.example/files/pub'];
  const excepted = ['x.ok.a.example', 'a.example/dOC/1', 'b.example/files/public'];

  it('are cancelled exactly where an exception says', () => {
    const list = UrlBlocklist.build([...exceptions, ...rules]);
    const flagged = [
      'nok.a.example',
      'a.example/docs',
      'a.example/doc/..%2fx',
      'a.example/doc%3Fx',
      'b.example/files/p',
    ];
    assertFlags(UrlBlocklist.fromBytes(list.toBytes()), flagged, excepted);
    const narrow = UrlBlocklist.build(['||x.a.example/page^', '@@||a.example^']);
    assertFlags(narrow, [], ['x.a.example/page']);
  });

  it('are not cancelled by another list, nor are plain entries or important rules', () => {
    const own = [...rules, ...exceptions];
    for (const lines of [
      [rules, exceptions],
      [own, rules],
      [own, [...rules, '@@||other.a.example^', '@@||b.example/files/other']],
      [...own, 'a.example', 'b.example/files/'],
      [...own, ...rules.map((rule) => `${rule}$important`)],
    ]) {
      assertFlags(UrlBlocklist.build(lines), excepted);
    }
  });
});

describe('real lists', () => {
  for (const [name, entry] of Object.entries({
    'domains.txt': /^[^#\n].*/gm,
    'urls.txt': /(?<=^\w+:\/\/).*/gm,
    'hosts.txt': /(?<=^0\.0\.0\.0 )\S+/gm,
    'adblock.txt': /(?<=^\|\|).*(?=\^\$all)|^[^!|\n].*/gm,
    'dnsmasq.conf': /(?<=^address=\/)[^/]+/gm,
    'wildcard.txt': /(?<=^\*\.).*/gm,
  })) {
    it(`${name}: flags each entry however spelt, and no other site`, NEEDS_REAL_LISTS, () => {
      const popular = readRealList('popular-domains.txt').trim().split('\n');
      const list = UrlBlocklist.build(readRealList(name).split('\n'));
      const entries = readRealList(name).match(entry);
      const respelt = entries.map((each) => {
        const [, site, rest] = /^([^/:]+)(?::\d+)?(.*)/.exec(each);
        const path = rest.replace(/(?<=\/)[a-z]/, (c) => `%25${c.charCodeAt(0).toString(16)}`);
        const sub = /^[\d.]+$/.test(site) ? '' : 'a.b.c.d.e.f.';
        return `https://me@${sub}${site.toUpperCase()}.:81${name === 'adblock.txt' ? path.toUpperCase() : path}#x`;
      });
      const extended = entries.map((each) => `${each}${each.includes('?') ? '&' : '?'}more`);
      const listed = new Set(entries.map((each) => each.replace(/\/$/, '')));
      // A few of the URLs are rows of a table, which start with a whole host.
      assert.deepEqual(
        list.skipped.filter(({ text, reason }) => !(text.includes('/,') && /kept/.test(reason))),
        [],
      );
      assertFlags(
        list,
        [...entries, ...respelt, ...extended],
        popular.filter((site) => !listed.has(site)),
      );
    });
  }
});
