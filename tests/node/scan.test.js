import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BlocklistClient } from 'maybeset';
import { publishBlocklist } from 'maybeset/node';
import { scan } from 'maybeset/scan';
import {
  google,
  proofpointV2,
  proofpointV3,
  SETTINGS,
  safeLinks,
} from '../../benches/lib/messages.js';
import { randomSource } from '../../benches/lib/urls.js';
import { root } from '../../scripts/lib/shell.js';
import { host, hosts, unreachable } from './support/blocklist.js';
import { failure, temporaryFolder } from './support/helpers.js';
import { NEEDS_REAL_LISTS, readRealList } from './support/real-lists.js';

const PAGE = 'https://files.example/virus.exe';
const QUERY = 'https://files.example/get?a=1&b=2';
const AWKWARD = [
  'https://files.example/a_(b)',
  'https://files.example/open(',
  'https://files.example/dot.',
  'https://files.example/a,b;c',
  "https://files.example/it's",
  'https://files.example/病毒',
  'https://files.example/a%20b',
  'https://files.example/a[.]b',
  'https://files.example/go/http://inner.example/x',
];
const HOSTS = ['bad.example', 'bad.zip', 'bad.notyet', 'bücher.example', 'пример.рф', '192.0.2.7'];
const OTHERS = [
  '2001:db8::5',
  'evil.com',
  'host.com/a/b',
  'host.com/test',
  '例子.中国',
  '\u0430pple.com',
];
const FEED = [PAGE, QUERY, ...AWKWARD, ...HOSTS, ...OTHERS];

async function published(t, feeds = { phishing: FEED }) {
  const out = temporaryFolder(t);
  await publishBlocklist(feeds, { out });
  return out;
}

const opened = async (t, feeds) => BlocklistClient.open(await published(t, feeds));
const isFlagged = async (client, text) =>
  (await scan(client, text)).some(({ verdict }) => verdict === 'listed');

/** Asserts that each of `listed` has a listed link, and that none of `clear` has. */
async function assertScans(t, listed, clear = []) {
  const client = await opened(t);
  const wrong = { missed: [], mistaken: [] };
  for (const text of listed) if (!(await isFlagged(client, text))) wrong.missed.push(text);
  for (const text of clear) if (await isFlagged(client, text)) wrong.mistaken.push(text);
  assert.deepEqual(wrong, { missed: [], mistaken: [] });
}

/** Each case is a text, and then the verdict and the written form of each of its links. */
async function assertLinks(t, cases) {
  const client = await opened(t);
  const found = [];
  for (const [text] of cases) {
    const links = await scan(client, text);
    const shown = ({ verdict, index, length }) => `${verdict} ${text.slice(index, index + length)}`;
    found.push([text, ...links.map(shown)]);
  }
  assert.deepEqual(found, cases);
}

describe('scan', () => {
  it('gives each link in order, with its place and its lookup', async (t) => {
    const text = `😀 &amp; hxxps://bad[.]example/x, good.example and ${google(PAGE)}.`;
    const listed = { verdict: 'listed', lists: ['phishing'], stale: false };
    const safe = { verdict: 'safe', lists: [], matched: undefined, stale: false };
    assert.deepEqual(await scan(await opened(t), text), [
      { url: 'https://bad.example/x', index: 9, length: 23, ...listed, matched: 'bad.example' },
      { url: 'good.example', index: 34, length: 12, ...safe },
      {
        url: google(PAGE),
        index: 51,
        length: google(PAGE).length,
        ...listed,
        matched: 'files.example/virus.exe',
        via: PAGE,
      },
    ]);
  });

  it('reports a link without the text around it', (t) => {
    const around = [
      '(_).',
      '**_**',
      '`_`',
      "'_',",
      '“_”',
      '[a](_)',
      '<a href="_"id="a">',
      '_。好',
      '_:',
    ];
    const links = [
      'https://good.example/a_(b)?c=1',
      'good.dev',
      'www.good.example:8080/a',
      'http://[::1]/a',
    ];
    return assertLinks(
      t,
      around.flatMap((text) => links.map((link) => [text.replace('_', link), `safe ${link}`])),
    );
  });

  it('takes no word, number, file or mail address for a link', (t) =>
    assertLinks(t, [
      [''],
      ['e.g. 3.14, v1.2.3.4, 1.2.3.400, notes.txt, docs/scan.md, http:// and 你好。世界'],
      ['ada.dev@bad.example or mailto:ada@bad.example'],
      ['https://good.example/about/bad.example', 'safe https://good.example/about/bad.example'],
    ]));

  it('finds each listed URL in each setting', (t) =>
    assertScans(
      t,
      [PAGE, QUERY, ...AWKWARD, ...HOSTS.map((name) => `http://${name}`)].flatMap((url) =>
        Object.entries(SETTINGS)
          // Brackets in the URL itself cannot be told from those of the report.
          .filter(([name]) => name !== 'defanged' || !url.includes('['))
          .map(([, setting]) => setting(url)),
      ),
    ));

  it('lists a link if any reading of its end is listed', (t) => {
    const ends = [
      ...'.,;:!?)]}\'"*_~|>…。、」»؟।—😀\u200b\u00ad\ufe0f',
      '...and',
      '--and',
      "'s",
      ',and',
      '谢谢',
      '\u200band',
      '&quot;',
      '&nbsp;a',
      '&hellip;',
      '.[1]',
    ];
    const starts = [PAGE, 'https://bad.example', 'bad.example', '192.0.2.7'];
    return assertScans(
      t,
      starts.flatMap((start) => ends.map((end) => `see ${start}${end} now`)),
      [
        `${PAGE}2`,
        `${PAGE}.txt`,
        `${PAGE}/a`,
        'https://bad.example.org/',
        'not-bad.example',
        'bad.examples',
        '192.0.2.77',
      ],
    );
  });

  it('finds the host that a browser would visit', (t) =>
    assertScans(
      t,
      [
        'seeHTTPS://BAD.EXAMPLE',
        '_bad.example_',
        'look...bad.example',
        '请看bad.example或写信ada@good.example',
        '//bad.example',
        'https:bad.example',
        'https:\\\\bad.example\\@good.example',
        'https://a_b-.bad.example./',
        `${'long-label.'.repeat(20)}bad.example`,
        'https://good.example@bad.example',
        'https://good.example">@bad.example',
        `https://${'a'.repeat(300)}@bad.example`,
        `b${'\u00ad'.repeat(2000)}ad.exam\u200bple`,
        'https://b%61d%2eexample',
        'ｂａｄ。example',
        'https://ⓑad.example',
        'http://3221225991/',
        'http://[2001:db8::5]:8080/',
        '<a href="&#104;ttps&colon;//&bopf;ad&#x2e;exam&#10;ple">',
        '<a href="https://ba\nd.example">',
        '<a href="https://files.example/a b">',
        '<a href="https://go.example/?a=<b>&amp;to=https%3A%2F%2Fbad.example">',
        'href="http://a bad.example b"',
        'Hello&#10;bad.example',
        '[a](https://bad\\.example)',
        '{"a":"https:\\/\\/files.example\\/virus.exe"}',
        QUERY.replace('&', '&amp;amp;'),
        'hxxps[://]bad(.)example',
        'bad[dot]example',
      ],
      ['https://bad.example@good.example/', 'https://good.example/bad.example'],
    ));

  /** Each case is what comes before a listed link, the link, and what comes after. */
  const assertListed = (t, cases) =>
    assertLinks(
      t,
      cases.map(([before, link, after = '']) => [before + link + after, `listed ${link}`]),
    );

  it('reads past any user info, after any scheme', (t) =>
    assertListed(t, [
      ...[...'$!&=*,;(é'].map((mark) => ['(', `https://${mark}x@evil.com`, ').']),
      ['', 'https://$USER:$PASS@evil.com'],
      ['', 'wss://u:p@evil.com'],
      ['', 'git+ssh://root@192.0.2.7'],
      ['', 'https://a!b@3221225991/'],
      ['(', 'https://a.b!c@3221225991', ')'],
      ['', 'https://$x.evil%2ecom'],
      ['', 'https://evil.com', ',ada'],
    ]));

  it('joins a link that is wrapped inside angle brackets', async (t) => {
    const wrapped = (url) => url.replace(/.{12}(?=.)/g, '$&\r\n ');
    await assertScans(
      t,
      [PAGE, 'https://bad.example/', google(PAGE), safeLinks(PAGE), proofpointV2(PAGE)].flatMap(
        (url) => [`See <${wrapped(url)}>.`, `<URL:${wrapped(url)}> <a href="//good.example">`],
      ),
      [`<${wrapped('https://files.example/other.exe')}>`, '<https://files.example/>\nvirus.exe'],
    );
    const written = 'https://files.example/vir\nus.exe';
    await assertLinks(t, [[`See <${written}>.`, `listed ${written}`]]);
  });

  it('reads a quoted attribute whole', (t) =>
    assertListed(
      t,
      [
        '//x@evil.com',
        '//evil%2ecom/',
        'http:3221225991',
        'https://a!b@evil%2ecom/',
        'https://a&quot;b@evil%2ecom/',
        'https://\nev\nil.c\nom/',
        'ht\ttps:evil%2ecom',
        '//go%2eexample/?to=evil%2ecom',
      ].flatMap((value) => [
        ['<a href="', value, '">'],
        ["src=' <form ACTION = '", value, "'>"],
      ]),
    ));

  it("undoes JSON's escapes, and reads them as written too", (t) =>
    assertListed(t, [
      ['see\\n', 'evil.com', '\\r\\nand'],
      ['"a\\t', PAGE, '\\nand"'],
      ['"', QUERY.replace('&', '\\u0026'), '"'],
      ['"', 'b\\u00fccher.example', '"'],
      ['"', 'https:\\u002F\\u002Fhost.com\\u002Fa\\u002Fb', '"'],
      ['', 'https://host.com\\test'],
    ]));

  it('finds a name beside a symbol, Markdown or another script', (t) =>
    assertListed(t, [
      ...['пример.рф', '\u0430pple.com', '例子.中国', 'bücher.example'].flatMap((name) => [
        ['Жми 👉', name],
        ['👉', name, '👈'],
        ['_', name, '_'],
        ['-', name],
        ['请访问', name, '了解'],
        ['请访问', `http://${name}`, '了解'],
        ['', `https://${name}`, 'をクリック'],
        ['see\u200b', name],
      ]),
      ['see\u200b', 'evil.com'],
    ]));

  it('ends a link at a full stop or colon with no space after it', (t) =>
    assertListed(t, [
      ...['.Thanks', '.thanks', '.Click here'].map((end) => ['', 'https://evil.com', end]),
      ...['.Thanks', ':D'].map((end) => ['', 'https://host.com/a/b', end]),
      ['', 'evil.com', '.Thanks'],
    ]));

  it('undoes the common ways to defang', (t) =>
    assertListed(t, [
      ...['(dot)', '{DOT}', ' [.]', '[.] ', ' [.] ', ' (dot) ', '\\[.\\]', '&#91;.&#93;'].flatMap(
        (dot) => [
          ['see ', `evil${dot}com`, ' now'],
          ['see ', `hxxps://evil${dot}com`, ' now'],
        ],
      ),
      ['', 'evil[.]com', '[.] it is bad'],
    ]));

  it('joins no two fields of a feed at a defanged dot', async (t) => {
    const client = await opened(t, ['evil(dot)com', 'bad.example [.] org']);
    assert.ok(await isFlagged(client, 'evil.com'));
    assert.ok(!(await isFlagged(client, 'bad.example.org')));
  });

  it('gives the place of the link that the verdict is for', (t) => {
    const redirector = 'https://r.com/?next=/a,www.b.com&url=https%3A%2F%2Fevil.com';
    return assertLinks(t, [
      [redirector, `listed ${redirector}`],
      ['https://www.good.рф', 'safe https://www.good.рф'],
      ['👉хорошо.рф👈', 'safe хорошо.рф'],
      ['192.0.2.1-192.0.2.7', 'safe 192.0.2.1', 'listed 192.0.2.7'],
      ['https://$USER:$PASS@good.com/a', 'safe https://$USER:$PASS@good.com/a'],
    ]);
  });

  it('flags nothing that only looks like a listed link', async (t) => {
    const client = await opened(t);
    for (const text of [
      'evil.com.au https://evil.com.au EVIL.COM.AU https://evil.com.au.Thanks evil.com.txt',
      'host.com/a/b.html https://host.com/a/b.HTML непример.рф мой-пример.рф пример.рфы',
      'https://好例子.中国 pkg-192.0.2.7 the evil (.) com',
      '<a href="mailto:ada@evil.com"><a href="3221225991"><img src="{{ url }}"><a href="//">',
      'https://$HOST/a https://{host}:{port} https://<host> https://... file:///etc/hosts ws://',
      'postgres://user:pass@host:port/db s3://bucket/key tcp://*:5555 tcp://0.0.0.0:99999',
    ]) {
      const flagged = (await scan(client, text)).filter(({ verdict }) => verdict !== 'safe');
      assert.deepEqual(flagged, [], text);
    }
  });

  it('parts two URLs that have no space between', (t) => {
    const [good, bare] = ['https://good.example/a?b=1', 'bad.example/x'];
    return assertLinks(t, [
      ...['', ',', ';', '|', '","'].flatMap((between) => [
        [good + between + PAGE, `safe ${good}`, `listed ${PAGE}`],
        [PAGE + between + good, `listed ${PAGE}`, `safe ${good}`],
      ]),
      [`https://good.example${PAGE}`, 'safe https://good.example', `listed ${PAGE}`],
      [`${good},${bare}`, `safe ${good}`, `listed ${bare}`],
      [`[${good}](${PAGE})`, `safe ${good}`, `listed ${PAGE}`],
      ['看good.example和bad.example吧', 'safe good.example', 'listed bad.example'],
      [`${AWKWARD.at(-1)}.`, `listed ${AWKWARD.at(-1)}`, 'safe http://inner.example/x'],
    ]);
  });

  it('checks what a link carries', async (t) => {
    const client = await opened(t);
    const wrappers = [google, safeLinks, proofpointV2, proofpointV3];
    const nested = wrappers.flatMap((outer) =>
      wrappers.filter((inner) => inner !== outer).map((inner) => outer(inner(google(QUERY)))),
    );
    for (const [link, via] of [
      ...nested.map((link) => [link, QUERY]),
      [`https://go.example/?a=1&to=${PAGE}&b=2`, PAGE],
      [`https://go.example/?to=${QUERY}`, QUERY],
      [`https://go.example/?${PAGE}`, PAGE],
      [`https://go.example/#to=${encodeURIComponent(encodeURIComponent(PAGE))}`, PAGE],
      ['https://go.example/?to=bad.example%2F100%', 'bad.example/100%'],
      ['https://go.example/?to=https://ba%0Ad.example', 'https://bad.example'],
      [
        'https://urldefense.com/v3/__https://b**Acher.example/*__;w7wj!!a!b$',
        'https://b%c3%bccher.example/#',
      ],
    ]) {
      const found = (await scan(client, `See ${link} now`)).map(({ url, via }) => [url, via]);
      assert.deepEqual(found, [[link, via]]);
    }
    const [own] = await scan(client, `https://bad.example/?to=${PAGE}`);
    assert.deepEqual([own.matched, 'via' in own], ['bad.example', false]);
  });

  it('does not call safe a link that it cannot check, alone or in a redirector', async (t) => {
    const client = await opened(t);
    const results = async (text) =>
      (await scan(client, text)).map(({ verdict, via }) => [verdict, via]);
    const url = 'https://bad.example:99999/';
    assert.deepEqual(await results(url), [['invalid', undefined]]);
    for (const wrap of [google, safeLinks, proofpointV2, (inner) => google(safeLinks(inner))]) {
      assert.deepEqual(await results(wrap(url)), [['invalid', url]], wrap(url));
    }
    for (const value of ['https://', 'http://{host}/a', 'https://good.example is down', 'a:b.c']) {
      assert.deepEqual(await results(google(value)), [['safe', undefined]], value);
    }
  });

  it('finds a host that escapes make longer than a blocklist takes', (t) => {
    const hyphens = '%C2%AD'.repeat(200);
    const boldLetters = encodeURIComponent('\u{1d41a}'.repeat(50));
    const urls = [
      `https://b${hyphens}ad.example/`,
      `https://good.com.b${hyphens}ad.example/`,
      `https://www.ev${hyphens}il.com`,
      `https://good.com,x@ev${hyphens}il.com/`,
      `https://good.com.${boldLetters}.${boldLetters}.%65vil.com/`,
      `https://fi${hyphens}les.example/%E7%97%85%E6%AF%92`,
    ];
    return assertScans(
      t,
      [...urls, ...urls.map(google), `<a href="//ev${hyphens}il.com/">`],
      [`https://go${hyphens}od.example/`],
    );
  });

  it('calls no link safe whose redirectors it has not followed to the end', async (t) => {
    const client = await opened(t);
    const nested = (depth, url) => (depth === 0 ? url : google(nested(depth - 1, url)));
    const verdicts = async (text) => (await scan(client, text)).map(({ verdict }) => verdict);
    for (let depth = 1; depth <= 12; depth++) {
      const [hit, miss] = [depth <= 9 ? 'listed' : 'invalid', depth <= 8 ? 'safe' : 'invalid'];
      assert.deepEqual(await verdicts(nested(depth, PAGE)), [hit], `${depth}`);
      assert.deepEqual(await verdicts(nested(depth, 'https://good.example/?v=1.2')), [miss]);
    }
    const deep = nested(10, PAGE);
    assert.deepEqual(await verdicts(`<a href="${deep.replace('https:', '')}">`), ['invalid']);
    assert.deepEqual(await verdicts(`${deep} ${PAGE}`), ['invalid', 'listed']);
    assert.deepEqual(await verdicts(`https://bad.example/?to=${encodeURIComponent(deep)}`), [
      'listed',
    ]);
    assert.deepEqual(await verdicts(`${'https://go.example/?to='.repeat(300)}${PAGE}`), [
      'invalid',
    ]);
  });

  it('finds a listed IPv6 address that has no scheme', async (t) => {
    await assertListed(t, [
      ['from ', '2001:db8::5', '.'],
      ['ip:', '2001:DB8:0:0:0:0:0:5', ': down'],
      ['[', '2001:db8::5', ']:8080'],
    ]);
    await assertLinks(t, [
      ['2001:db8::50, 12001:db8::5, 2001:db8::5:1, 2024:10:12 and std::vector'],
      ['http://[2001:db8::5]/a', 'listed http://[2001:db8::5]/a'],
      ['https://good.example/2001:db8::5', 'safe https://good.example/2001:db8::5'],
    ]);
  });

  it('finds a listed link that tags or comments split', async (t) => {
    await assertListed(t, [
      ['see ', 'bad<b>.example', '</b> now'],
      ['<b>', 'ev</b><i class="a">il</i>.com'],
      ['', 'https://files.example/<wbr>vir<!-- a -->us.exe', ' now'],
      ['<td>see</td><td>', 'evil.com', '</td><td>now</td>'],
    ]);
    await assertLinks(t, [
      ['<b>good.example</b><i>now</i>', 'safe good.example'],
      ['<p>They are evil.</p><p>Com is short for it.</p>'],
    ]);
  });

  it('requests only buckets, each once, and is unconfirmed without them', async (t) => {
    const names = hosts(3000);
    const out = await published(t, names);
    const site = await host(t, { read: (file) => readFileSync(join(out, file)) });
    const client = await BlocklistClient.open(site.url);
    site.asked();
    await scan(client, `${site.origin}/lists/trap ${google(`${site.origin}/lists/trap`)}`);
    assert.deepEqual(site.asked(), []);

    site.tamper = unreachable;
    const [{ verdict, via }] = await scan(client, google('https://bad-1.example/'));
    assert.deepEqual([verdict, via], ['unconfirmed', 'https://bad-1.example/']);

    site.tamper = undefined;
    site.asked();
    const links = await scan(client, names.slice(0, 200).join(', '));
    assert.equal(links.filter((link) => link.verdict === 'listed').length, 200);
    const files = site.requests.map(({ file }) => file);
    assert.ok(files.length > 1 && files.every((file) => file.startsWith('buckets')));
    assert.equal(new Set(files).size, files.length);
  });

  it('refuses wrong arguments, and too much', async (t) => {
    const client = await opened(t);
    await assert.rejects(scan(client, Buffer.from(PAGE)), failure('INVALID_OPTION', /a string/));
    await assert.rejects(scan(PAGE), failure('INVALID_OPTION', /BlocklistClient/));
    assert.ok(await isFlagged(client, PAGE.padStart(1e6)));
    await assert.rejects(scan(client, PAGE.padStart(1e6 + 1)), failure('TOO_LARGE', /1000000/));
    await assert.rejects(scan(client, 'a.co,'.repeat(1e5)), failure('TOO_LARGE', /many links/));
  });

  it('finds a listed link after any noise, and keeps its links in order and in the text', async (t) => {
    const client = await opened(t);
    const parts = [
      ...'a1./:?&=#@%,;()[]<>"\'\\*_-。例😀\u200b\n\ud800',
      'http://',
      'a.co',
      '[.]',
      '&amp;',
      '&#',
      'urldefense.com/v3/__',
      '__;',
    ];
    const next = randomSource(29);
    const noise = () =>
      Array.from({ length: 12 }, () => parts[(next() >>> 8) % parts.length]).join('');
    for (let round = 0; round < 2000; round++) {
      const text = `${noise()}${PAGE} ${noise()}`;
      const links = await scan(client, text);
      assert.ok(
        links.some(({ verdict }) => verdict === 'listed'),
        text,
      );
      for (const [i, { index, length }] of links.entries()) {
        assert.ok(
          index > (links[i - 1]?.index ?? -1) && length > 0 && index + length <= text.length,
          text,
        );
      }
    }
  });

  it('takes a client from another build', async (t) => {
    const require = createRequire(import.meta.url);
    const out = await published(t);
    assert.ok(await isFlagged(await require('maybeset').BlocklistClient.open(out), PAGE));
    const [link] = await require('maybeset/scan').scan(await BlocklistClient.open(out), PAGE);
    assert.equal(link.verdict, 'listed');
  });
});

describe('scan, with real lists', NEEDS_REAL_LISTS, () => {
  const linesOf = (name) => readRealList(name).split('\n');

  it('finds 99.5% of the listed URLs in each setting', async (t) => {
    // The benchmark takes them all.
    const urls = linesOf('urls.txt').filter((line, i) => i % 40 === 0 && line.includes('://'));
    const client = await opened(t, urls);
    for (const [name, setting] of Object.entries(SETTINGS)) {
      const missed = [];
      for (const url of urls) if (!(await isFlagged(client, setting(url)))) missed.push(url);
      assert.ok(missed.length <= 0.005 * urls.length, `${name}: ${missed.join(' ')}`);
    }
  });

  it('lists nothing in the manual', async (t) => {
    const feeds = ['domains', 'urls', 'hosts', 'adblock', 'badware'];
    const client = await opened(
      t,
      Object.fromEntries(feeds.map((name) => [name, linesOf(`${name}.txt`)])),
    );
    const pages = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) =>
      name.endsWith('.md'),
    );
    const links = [];
    for (const page of ['../README.md', ...pages]) {
      links.push(...(await scan(client, readFileSync(join(root, 'docs', page), 'utf8'))));
    }
    assert.ok(links.length > 100);
    assert.deepEqual(
      links.filter(({ verdict }) => ['listed', 'unconfirmed'].includes(verdict)),
      [],
    );
  });
});
