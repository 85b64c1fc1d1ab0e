import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { canonicalizeUrl, load, StaticFilter, UrlBlocklist } from 'maybeset';
import { structureTests } from './conformance/structure.js';
import { assertFlags, hosts, publisher, verdicts } from './support/blocklist.js';
import { assertGolden, GOLDEN_OPTIONS } from './support/golden.js';
import { assertRateAtMost, failure, hits, range } from './support/helpers.js';

/** Every kind of entry, as in tests/golden/blocklist.rs. */
function mixedLines(from, to) {
  const shapes = ['h#.example', 'files.example/D#/', 'files.example/p?id=#', '||r#.example/A^'];
  const lines = range(to, '').map((i) => shapes[i % 4].replace('#', i));
  return [...lines.slice(from), '||pages.example^', '@@||help.pages.example^'];
}

describe('UrlBlocklist conforms', () => {
  const make = (keys, options) => UrlBlocklist.build(mixedLines(0, keys.length), options);
  structureTests({ type: UrlBlocklist, kind: 'url-blocklist', make, golden: 'url-blocklist-v2' });
});

describe('canonicalizeUrl', () => {
  it('gives one form to every spelling', () => {
    for (const [url, expected] of Object.entries({
      'Bad.Example.:8080/a/../%2562#c': 'http://bad.example/b',
      ' HTTPS://me:pw@..bad..example../a//b/./?c//d ': 'https://bad.example/a/b/?c//d',
      'bad.example/a%2f..%2fb%20%23%%c3%a9': 'http://bad.example/b%20%23%25%C3%A9',
      'gopher://BÜCHER.example': 'gopher://xn--bcher-kva.example/',
      'http://0xc0.0.01001../': 'http://192.0.2.1/',
      '[::FFFF:192.0.2.1]:80': 'http://192.0.2.1/',
      '[2001:0db8:0::1]/x': 'http://[2001:db8::1]/x',
    })) {
      assert.equal(canonicalizeUrl(url), expected);
    }
    assert.throws(() => canonicalizeUrl('about:blank'), failure('INVALID_URL', /no host/));
  });
});

describe('UrlBlocklist', () => {
  const list = UrlBlocklist.build([
    ...['bad.example', 'bücher.example', '192.0.2.1', '2001:db8::1', 'a.b.c.d.e.f.g.h.example'],
    ...['files.example/dir/', 'files.example/1/2/3/4/5/6/7/8/', 'https://files.example:8443/Page'],
    ...['files.example/get?id=7', 'files.example/?p=1&', 'files.example/x/..%2f'],
  ]);

  it('sees through every spelling of a listed URL', () => {
    assertFlags(list, [
      ...['bad.example:8080/x', 'me:pw@bad.example', '//bad.example', 'ftp://BAD.example...#x'],
      ...['https://good.example@bad.example/', 'http://bad.example\\@good.example/'],
      ...[
        'http:bad.example',
        '\x01 ht\ttp://bad.ex\nample',
        'odd://B%41D.example',
        'ｂａｄ。example',
      ],
      ...['xn--bcher-kva.example', 'odd://BÜCHER.example', new URL('wss://bad.example')],
      ...['3221225985', '0xc0.0.2.1', '0300.0.513', '[::ffff:c000:201]', '[64:ff9b::192.0.2.1]'],
      ...[
        'http://[2001:db8:0:0::1]:81/',
        'files.example//%252550age',
        'files.example/a/%2e%2e/Page',
      ],
      ...['files.example/a%2f..%2fPage', 'files.example/dir/..%2f..%2fout', 'files.example\\Page'],
    ]);
  });

  it('covers subdomains, directories, pages and queries, and nothing wider', () => {
    const under = (...paths) => paths.map((path) => `files.example${path}`);
    assertFlags(
      list,
      [
        ...['1.2.3.4.5.6.7.8.bad.example', 'x.a.b.c.d.e.f.g.h.example', 'www.files.example/Page'],
        ...under('/dir/', '/dir/?q', '/dir/a/b/c/d/e/f/g/h', '/1/2/3/4/5/6/7/8/9/10'),
        ...under('/Page?', '/Page?any', '/get?id=7', '/get?id=7&more=1&', '?p=1', '/x/..%2f'),
      ],
      [
        ...['notbad.example', 'bad.example.test', 'example', 'b.c.d.e.f.g.h.example', '192.0.2.11'],
        ...['http://bad.example@good.example/', 'good.example/bad.example', 'other.example/Page'],
        ...under('', '/dir', '/page', '/Pages', '/Page/x', '/get', '/get?id=70', '/get?x=1'),
      ],
    );
  });

  it('keeps a page or a directory whole when its name has an escaped question mark', () => {
    const names = UrlBlocklist.build(['a.example/x%3Fy', 'a.example/%3fd/', '||b.example/%3Fx^']);
    assertFlags(
      names,
      [
        ...['a.example/x%3Fy?more', 'a.example/x%253fy?more', 'a.example/%3Fd/under/it'],
        ...['b.example/%3fX/more', canonicalizeUrl('a.example/x%3Fy')],
      ],
      ['a.example', 'a.example/x', 'a.example/x?z', 'a.example/?other', 'b.example/?other'],
    );
  });

  it('is not got round by padding', () => {
    const long = 1_000_000;
    assertFlags(list, [
      `${'a.'.repeat(long)}bad.example`,
      `bad.example${'.'.repeat(long)}`,
      `${'a.'.repeat(long)}files.example/dir/${'a/'.repeat(long)}`,
      `files.example${'/'.repeat(long)}Page?${'a&'.repeat(long)}`,
      `files.example/%${'25'.repeat(long)}50age`,
      `files.example/${'a%2f'.repeat(long / 4)}${'..%2f'.repeat(long / 4)}Page`,
    ]);
    assert.throws(() => list.has(`bad.example/${'a'.repeat(2 ** 24)}`), failure('TOO_LARGE'));
  });

  it('answers no for a URL without a host, and refuses what is no URL', () => {
    const hostless = ['about:blank', 'data:,bad.example', 'mailto:a@bad.example', 'file:///etc'];
    assertFlags(list, [], [...hostless, 'javascript:1', 'tel:911', 'localhost:80', 'http://./']);
    for (const bad of ['', ' ', 'not a url', 'http://', '/Page', 'bad.example:99999', 7, null]) {
      assert.throws(() => list.has(bad), failure('INVALID_URL'), `${bad}`);
    }
    assert.deepEqual([...list.hasMany(new Set(['bad.example', 'about:blank']))], [1, 0]);
    assert.throws(() => list.hasMany('bad.example'), failure('INVALID_KEY'));
  });

  it('has the same bytes in any order, with repeats', () => {
    const lines = mixedLines(0, 500);
    const again = UrlBlocklist.build([...lines.toReversed(), ...lines]);
    assert.deepEqual(again.toBytes(), UrlBlocklist.build(lines).toBytes());
    assert.equal(again.info().count, 501);
    assertFlags(UrlBlocklist.build([]), [], ['bad.example']);
  });

  it('refuses bad options', () => {
    const build = (options) => () => UrlBlocklist.build([], options);
    assert.throws(build({ falsePositiveRate: 1 }), failure('INVALID_OPTION', /falsePositiveRate/));
    assert.throws(build({ onSkip: 1 }), failure('INVALID_OPTION', /onSkip/));
    assert.throws(build({ knownGood: 'good.example' }), failure('INVALID_KEY'));
    assert.throws(() => UrlBlocklist.build('bad.example'), failure('INVALID_KEY'));
    assert.throws(() => UrlBlocklist.build([7]), failure('INVALID_KEY', /line/));
  });
});

const RATE = 0.02;
/** Six labels and six segments, each of whose hosts may have path entries. */
const deepStrangers = range(30_000, '').map((i) => `d.c.b.a.s${i}.example/${i}/2/3/4/5/6?a=1&b=2`);
const deepEntries = range(3000, '').flatMap((i) =>
  ['', 'a.', 'b.a.', 'c.b.a.', 'd.c.b.a.'].flatMap((labels) => [
    `${labels}s${i}.example/other/2/3/4/5/6/7?a=1&b=2&c=3`,
    `||${labels}s${i}.example/another/2/3/4/5/6/7?a=1&b=2&c=3^`,
  ]),
);
const longHosts = hosts(3000, 'a.rather.long.name.of.many.labels-');

describe('the rate', () => {
  it('holds for a whole URL', () => {
    const list = UrlBlocklist.build([...longHosts, ...deepEntries], { falsePositiveRate: RATE });
    const found = hits(list, deepStrangers);
    assert.ok(found > 0 && list.info().falsePositiveRate <= RATE);
    assertRateAtMost(found, deepStrangers.length, list.info().falsePositiveRate);
  });

  it('is zero for knownGood URLs, and for the pages of knownGood hosts', () => {
    const lines = [...longHosts, ...deepEntries];
    const [pages, sites] = [deepStrangers.slice(0, 3000), hosts(3000, 'good-')];
    const knownGood = [...pages, ...sites, lines[0], lines.at(-2)];
    const list = UrlBlocklist.build(lines, { falsePositiveRate: 0.9, knownGood });
    const clear = [...pages, ...sites, ...sites.map((site) => `${site}/1/2/3/4/5/6`)];
    assertFlags(list, [lines[0], lines.at(-2)], clear);
  });
});

describe('patches of a UrlBlocklist', () => {
  const [before, now] = [mixedLines(0, 2000), mixedLines(100, 2100)];
  const build = (lines, options) => UrlBlocklist.build(lines, options);
  const urls = (lines) => lines.slice(0, -2).map((line) => line.replace(/[|^]/g, ''));

  it('have a golden file, are saved, and replace one another', () => {
    const base = build(before, GOLDEN_OPTIONS);
    const patch = base.createPatch(before, now);
    assertGolden('url-patch-v2', patch);
    const patched = load(base.applyPatch(patch).toBytes());
    assertFlags(patched, urls(now), urls(mixedLines(0, 100)));
    patched.applyPatch(patched.createPatch(before, before, { metadata: 'undone' }));
    assertFlags(patched, urls(before), urls(mixedLines(2000, 2100)));
    assert.equal(patched.info().metadata, 'undone');
  });

  it('apply to a base of version 1, whichever release made them', () => {
    const [file, oldPatch] = ['url-blocklist', 'url-patch'].map((name) =>
      readFileSync(new URL(`../golden/files/${name}.mset`, import.meta.url)),
    );
    assertGolden('url-blocklist-v2', load(file).toBytes());
    for (const patch of [oldPatch, load(file).createPatch(before, now)]) {
      assertFlags(load(file).applyPatch(patch), urls(now), urls(mixedLines(0, 100)));
    }
  });

  it('are published for the base of version 1 in a folder of 0.2.0', (t) => {
    const cli = publisher(t);
    const folder = new URL('fixtures/blocklist-0.2.0', import.meta.url);
    cpSync(folder, cli.path('site'), { recursive: true });
    const ask = () => verdicts(cli, 'bad-0.example', 'bad-1.example', 'new.example');
    const base = () => JSON.parse(cli.read('manifest.json')).base;
    const oldBase = base();
    assert.equal(ask(), 'safe listed listed');

    assert.match(cli.publish(hosts(200)), /a patch/);
    assert.deepEqual([ask(), base()], ['listed listed safe', oldBase]);
  });

  it('take at most 4 bytes a change, plus 300, for 1% added and 1% removed', () => {
    const pages = (count) => range(count, '').map((i) => `s${i >> 1}.example/a/${i}`);
    for (const lines of [hosts(1400, 'h'), hosts(9000, 'h'), pages(1400), pages(9000)]) {
      const [old, current] = [0, 1].map((left) => lines.filter((_, i) => i % 100 !== left));
      const { length } = build(old).createPatch(old, current);
      assert.ok(length <= 4 * (lines.length / 50) + 300, `${length} bytes for ${lines.length}`);
    }
  });

  it('can bring the first directory of a host that had only pages', () => {
    const list = build(['files.example/a/page']);
    list.applyPatch(list.createPatch(['files.example/a/page'], ['files.example/b/']));
    assertFlags(list, ['files.example/b/c/d'], ['files.example/a/page']);
  });

  it('can bring the first paths, deeper entries and exceptions, within 1.1 times the rate', () => {
    const lines = [...longHosts, '||pages.example^'];
    const list = build(lines, { falsePositiveRate: RATE });
    const [baseRate, baseHits] = [list.info().falsePositiveRate, hits(list, deepStrangers)];
    const deepest = `${'a.'.repeat(100)}example`;
    const added = [...deepEntries, deepest, '@@||pages.example/help/'];
    list.applyPatch(list.createPatch(lines, [...lines, ...added]));
    const flagged = [...urls(deepEntries), ...longHosts, deepest, 'pages.example'];
    assertFlags(list, flagged, ['pages.example/help/']);
    assert.ok(list.info().falsePositiveRate <= Math.min(1.1 * baseRate, RATE));
    assertRateAtMost(hits(list, deepStrangers), 1.1 * baseHits, 1);

    list.applyPatch(list.createPatch(lines, lines));
    assertFlags(list, ['pages.example/help/']);
  });

  it('remove exactly, and keep knownGood, at any rate', () => {
    const [old, kept] = [hosts(2000, 'www.old-'), hosts(2000, 'www.kept-')];
    const knownGood = hosts(2000, 'www.good-');
    const list = build([...old, ...kept], { falsePositiveRate: 0.5, knownGood });
    const current = [...kept, ...hosts(2000, 'new-')];
    list.applyPatch(list.createPatch([...old, ...kept], current, { knownGood }));
    assertFlags(list, current, [...old, ...knownGood]);
  });

  it('are refused, changing nothing, when damaged or for another base', () => {
    const patch = build(before).createPatch(before, now);
    // Its hosts are the same, so only the last of its filters differs.
    const other = build([...before, 'files.example/one-more']);
    const bytes = other.toBytes();
    assert.throws(() => other.applyPatch(patch), failure('INCOMPATIBLE'));
    assert.throws(() => other.createPatch(before, now), failure('INCOMPATIBLE'));
    assert.throws(() => other.applyPatch(patch.subarray(1)), failure('CORRUPT_DATA'));
    assert.throws(() => other.applyPatch(bytes), failure('WRONG_KIND'));
    assert.throws(() => StaticFilter.build([]).applyPatch(patch), failure('WRONG_KIND'));
    assert.deepEqual(other.toBytes(), bytes);
  });
});
