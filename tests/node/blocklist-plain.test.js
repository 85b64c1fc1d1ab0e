// Plain lines, `allow`, and the text that is asked about.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { canonicalizeUrl, UrlBlocklist } from 'maybeset';
import { assertFlags, assertReads, hosts } from './support/blocklist.js';
import { failure } from './support/helpers.js';
import { SLOW } from './support/slow.js';

describe('a list whose lines have further fields', () => {
  const rows = (end) => hosts(3).map((host) => `http://${host}/x${end}`);

  it('is skipped, with the remedy', () => {
    for (const lines of [
      ...[',phishing,2024-01-05', '|phishing', ' | phishing', ';phishing', '\tphishing', ','].map(
        rows,
      ),
      ['http://a.example/x,phishing,2024-01-05'],
      ['"http://a.example/x","phishing"'],
      ['http://a.example/ phishing', 'b.example phishing'],
    ]) {
      const list = UrlBlocklist.build(lines);
      assert.deepEqual([list.info().count, list.skipped.length], [0, lines.length], lines[0]);
      assert.match(list.skipped.at(-1).reason, /--column/);
    }
  });

  it('is known by a header too', () => {
    const skipped = ['http://a.example/x,phishing'];
    assertReads(['# url,threat', ...skipped, ...hosts(3)], { skipped });
  });

  it('lists the page before a space, but no directory or host', () => {
    const skipped = ['http://shared.example/%2f phishing', 'http://shared.example/a/.. phishing'];
    assertReads([...rows(' phishing'), ...skipped], {
      flagged: rows(''),
      clear: ['shared.example'],
      skipped,
    });
  });

  it('lists both readings of a stray row, but no directory or host', () => {
    for (const end of [',y', '|y', ';y', ' y']) {
      const row = `http://a.example/x${end}`;
      assertReads([row, ...hosts(1)], { flagged: [row, 'a.example/x'], clear: ['a.example/y'] });
    }
    const list = UrlBlocklist.build(['http://a.example/,y', ...hosts(1)]);
    assert.match(list.skipped[0].reason, /kept http:\/\/a\.example\/,y$/);
    assertFlags(list, ['a.example/,y'], ['a.example']);
    const rows = [
      'http://a.example/x;y?to=z',
      'http://a.example/?|y',
      'http://b.example/x,caf\ufffd',
    ];
    assertReads([...rows, ...hosts(3)], {
      flagged: [rows[0], rows[1], 'b.example/x'],
      clear: ['a.example/x', 'a.example'],
      skipped: [rows[1]],
    });
  });

  it('is not one whose URLs have parameters', () => {
    assertReads(rows(';session=1'), { flagged: rows(';session=1'), clear: rows('') });
  });
});

describe('a plain line', () => {
  for (const [line, flagged, clear] of [
    ['http://a.example/p?a=1&amp;b=2', ['/p?a=1&b=2', '/p?a=1&amp;b=2'], ['/p?a=1']],
    ['http://a.example/login/?', ['/login/', '/login/?', '/login/?x'], ['/login/x', '/']],
    ['http://a.example/?', ['/', '/?x'], ['/x']],
    ['http://a.example/login/#ada', ['/login/#ada'], ['/login/x']],
    ['a.example/*', ['/', '/x'], []],
    ['http://a.example/dir/*', ['/dir/', '/dir/x/y'], ['/x']],
    ['http://a.example/a^', ['/a^'], ['/a']],
    ['http://a.example/p?x=$image', ['/p?x=$image'], ['/p?x=']],
    ['http://a.example/files/a #1.exe', ['/files/a%20%231.exe'], ['/files/b']],
    ['http://a.example/files/a #note', ['/files/a'], ['/files/b']],
    ['http://a.example/ # note', ['/x'], []],
  ]) {
    it(line, () => {
      const under = (paths) => paths.map((path) => `https://a.example${path}`);
      assertReads([line], { flagged: under(flagged), clear: under(clear) });
    });
  }

  it('is reported rather than widened or guessed at', () => {
    for (const line of [
      ...['http://shared.example/ #1.exe', 'http://shared.example/ ;x', 'http://shared.example/#'],
      ...['https://shared.example/app/#/evil', 'https://shared.example/app/index.html#!evil'],
      ...['198.51.100', '192.0.2.010', '3221225985/x', '127.0.1.1 shared.example'],
      ...['0.0.0.0 shared.example/x', 'http://shared.example/  #1.exe'],
    ]) {
      const list = UrlBlocklist.build([line]);
      assert.deepEqual([list.info().count, list.skipped.length], [0, 1], line);
    }
  });

  it('fails no build, however long and malformed', SLOW, () => {
    const starts = [
      '',
      '1.2.3.4',
      'http://a.example/',
      'address=/',
      'zone "a" {',
      '@ SOA a. b. (\n',
    ];
    for (const piece of [...' .:/,;|"&%1#', ' 1', '&amp;', '%25', 'a.', ' in']) {
      for (const start of starts) {
        const line = `${start}${piece.repeat(100_000)}x y`;
        assert.doesNotThrow(() => UrlBlocklist.build([line]).free(), `${start}${piece}`);
      }
    }
  });
});

describe('allow', () => {
  const lists = [
    ['a.example', '192.0.2.0/24'],
    ['||b.example^$important', 'ok.a.example/page'],
  ];
  const allow = [
    'ok.a.example',
    new URL('https://b.example/help/'),
    '*.www.b.example',
    '192.0.2.7',
  ];
  const allowed = ['x.ok.a.example/page', 'b.example/help/me', 'www.b.example', '192.0.2.7'];

  it('wins over every list', () => {
    const list = UrlBlocklist.fromBytes(UrlBlocklist.build(lists, { allow }).toBytes());
    assertFlags(list, ['a.example', 'b.example/helper', '192.0.2.8'], allowed);
  });

  it('refuses what it cannot allow exactly', () => {
    for (const bad of ['not a url', 'a.example/#/page', 'a.example/dir/?', 'about:blank', 7]) {
      assert.throws(
        () => UrlBlocklist.build([], { allow: [bad] }),
        failure('INVALID_URL'),
        `${bad}`,
      );
    }
    assert.throws(() => UrlBlocklist.build([], { allow: 'a.example' }), failure('INVALID_KEY'));
  });

  it('must be given again for a patch, as knownGood must', () => {
    const options = { allow, knownGood: ['good.example'] };
    const list = UrlBlocklist.fromBytes(UrlBlocklist.build(lists, options).toBytes());
    for (const name of Object.keys(options)) {
      const patch = () => list.createPatch(lists, lists, { ...options, [name]: undefined });
      assert.throws(patch, failure('INVALID_OPTION', new RegExp(name)));
    }
    assertFlags(list.applyPatch(list.createPatch(lists, lists, options)), [], allowed);
    assertFlags(
      list.applyPatch(list.createPatch(lists, lists, { allow: [], knownGood: [] })),
      allowed,
    );
  });
});

describe('a query', () => {
  const list = UrlBlocklist.build(['bad.example']);

  it('is judged by the URL inside it', () => {
    assertFlags(
      list,
      [
        ...[
          'view-source:https://bad.example/',
          'VIEW-SOURCE:bad.example',
          'blob:https://bad.example/1',
        ],
        ...['view-source:blob:https://bad.example/1', new URL('blob:https://bad.example/1')],
        'https://a,b.bad.example/',
        ...[
          'https://bad。example。',
          'https://•a.bad.example/',
          'bad.example/?to=https://a.example/',
        ],
      ],
      [
        'view-source:https://good.example/',
        'blob:null/1',
        'view-source:about:blank',
        'magnet:?dn=a.b',
      ],
    );
  });

  it('has one canonical form, whether or not it needs parsing', () => {
    const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
    for (const piece of [...ascii, '..', '%2e', '.%2E', '%2e%2e', '%', '//']) {
      for (const rest of [`a/${piece}/b`, `a/b${piece}`, `?a${piece}b`]) {
        const [lower, upper] = ['https', 'HTTPS'].map((scheme) =>
          canonicalizeUrl(`${scheme}://a..b.example/${rest}`),
        );
        assert.equal(lower, upper);
      }
    }
  });

  it('is refused if other text is stuck to the URL', () => {
    for (const text of [
      ...[
        '"https://bad.example/"',
        'URL: https://bad.example/',
        'https://bad.example,',
        'url:bad.example',
      ],
      ...[
        'Data: https://bad.example/',
        '(bad.example)',
        'bad.example,other.example',
        'bad.example: spam',
      ],
      ...[
        "'bad.example'",
        '“https://bad.example/”',
        'https://bad.example»',
        'https://bad.example;',
        'https://bad.example.)',
        ...['1.https://bad.example/', '_https://bad.example/_', '\u200bhttps://bad.example/'],
        ...['「https://bad.example/」', 'https://bad.example、'],
        `${'blob:'.repeat(1e6)}x`,
      ],
    ]) {
      assert.throws(() => list.has(text), failure('INVALID_URL'), text.slice(0, 40));
    }
  });

  it('is refused if it is two URLs', () => {
    for (const text of [
      ...[' and ', '\n', '\t', ' (', '\u00a0'].map(
        (gap) => `https://a.example/${gap}https://bad.example/`,
      ),
      ...['a.example/x www.bad.example', 'tel:123 or https://bad.example/'],
      ...[
        'https://https://bad.example/',
        'https://https//bad.example/',
        'bad.examplehttps://good.example/',
        'http://https:/bad.example/',
      ],
      ...['https://a.examplehttps://bad.example/', new URL('http://https://bad.example/')],
    ]) {
      assert.throws(() => list.has(text), failure('INVALID_URL'), `${text}`);
    }
    assertFlags(
      list,
      ['https://bad.example/a b.exe', 'https://bad.example/a b?next=https://a.example/'],
      ['https://a.example/My Files/www.zip', 'data:text/plain,see https://a.example/'],
    );
    // A browser visits these as they are, so a refusal would leave a listed site unchecked.
    assertFlags(
      list,
      ['https://bad.example/,https://a.example/', 'git+https://bad.example/'],
      ['https://a.example/w_100,https://bad.example/', 'com.example.app://a.example/'],
    );
  });

  it('may be an address as a server reports it', () => {
    assertFlags(
      UrlBlocklist.build(['2001:db8::5', '192.0.2.9', 'fd12::1', 'fe80::2', '198.51.100.0/24']),
      ['2001:DB8::5', '::ffff:192.0.2.9', '::ffff:198.51.100.7', 'fd12::1', 'fe80::2%eth0'],
      ['2001:db8::6', '::ffff:192.0.2.8', 'fd12::2', '::1'],
    );
    assert.throws(() => list.has('fd12::1::2'), failure('INVALID_URL'));
  });

  it('is refused before it is parsed if its international host is too long', (t) => {
    const name = Array.from({ length: 200_000 }, (_, i) =>
      String.fromCharCode(0x4e00 + (i % 20_000)),
    ).join('');
    // The parser's Punycode takes quadratic time.
    const parser = t.mock.method(globalThis, 'URL').mock;
    for (const text of [
      name,
      `https://${name}/`,
      `odd://a@${name}`,
      `http:${encodeURI(name)}`,
      `ht\ttp://${name}`,
    ]) {
      assert.throws(() => list.has(text), failure('INVALID_URL'));
    }
    assert.equal(parser.callCount(), 0);
    assertFlags(list, [`https://${name}@bad.example/${name}`]);
    assert.equal(parser.callCount(), 1);
  });
});

it('reads a URL that needs no parser as it reads one that does', () => {
  const ends = ['', 'a', '/', '?', '&', '#', '%2f', '%252F', '.', '='];
  for (const path of ends.flatMap((a) => ends.flatMap((b) => ends.map((c) => a + b + c)))) {
    const [quick, parsed] = ['https://bad.example', 'HTTPS://Bad.example'].map((origin) => {
      const list = UrlBlocklist.build([`${origin}/${path}`]);
      return [list.toJSON(), list.skipped.map(({ reason }) => reason)];
    });
    assert.deepEqual(quick, parsed, path);
  }
});
