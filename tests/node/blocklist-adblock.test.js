import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BlocklistClient, UrlBlocklist } from 'maybeset';
import { assertFlags, assertReads, host, publisher } from './support/blocklist.js';
import { assertGolden, GOLDEN_OPTIONS } from './support/golden.js';
import { range } from './support/helpers.js';

/** Lines, the URLs that they flag, and those that they do not. Spaces part the items of each. */
const TAKEN = {
  'a rule without ^ is a prefix': [
    '||shop.example/deals/?cid=$doc ||cdn.example/captcha- ||cdn.example/Über',
    'shop.example/deals/?cid=7 www.cdn.example:8443/CAPTCHA-1.html cdn.example/%63aptcha- cdn.example/Überall',
    'shop.example/deals/ shop.example/deals/?cid cdn.example/captcha cdn.example/x/captcha-',
  ],
  '^ after a directory is its end or a separator': [
    '||a.example/dir/^ ||b.example/^ ||c.example/get?^ ||c.example/p?a&^',
    'a.example/dir/ a.example.:81//%64ir/ a.example/dir/?x b.example b.example/?x c.example/get? c.example/p?a&',
    'a.example/dir/x a.example/dir b.example/x c.example/get?x c.example/p?a c.example/p?a&b',
  ],
  'a name alone is that host': [
    '||a.example b.example$doc ||bücher.example^ *$doc,domain=c.example|d.example ||[2001:db8::1]^',
    'x.a.example b.example/x xn--bcher-kva.example www.c.example d.example [2001:db8::1]',
    'a.example.org ab.example e.example/b.example e.example',
  ],
  'options that hold for a page': [
    '||a.example^$doc,popup ||b.example^$all,reason=x ||c.example^$~third-party ||d.example^$1p,method=get ||e.example^$all,reason="x,y" ||f.example^$all,~script',
    'a.example b.example c.example d.example e.example f.example',
    '',
  ],
  '$document holds beside $elemhide and its like': [
    '||a.example^ @@||1.a.example^$document,elemhide @@||2.a.example^$doc,ghide,genericblock ||b.example^$doc,shide',
    'a.example b.example',
    '1.a.example 2.a.example',
  ],
  'a final | after a name changes nothing, but after ^ and with $document it leaves only the root':
    [
      '||a.example|$doc b.example|$doc @@||ok.a.example| ||c.example^|$doc ||d.example^|$document ||e.example:',
      'a.example/x www.b.example c.example www.d.example e.example:81/x',
      'ok.a.example/x a.example.org c.example/x d.example/?x e.example',
    ],
  "AdGuard's rules for name servers are about hosts": [
    '||track.example^ @@||app.track.example^| @@|ftp.track.example^| @@-ds.track.example^| ||ads.example^| |b.example^ |c.example|',
    'track.example x.ftp.track.example track.example/?http://ftp.track.example/ track.example/a-ds.track.example www.ads.example/x b.example/x c.example:81/x',
    'app.track.example/x x.app.track.example ftp.track.example/x a-ds.track.example/x www.b.example ab.example b.example.org d.example/?http://b.example/',
  ],
  '^ is no character of a host': [
    '||bad.example^ @@|ok.example^| @@||o*.test^ @@ok.example^ |b.example^ |bücher.example^ ||c.example/x|y|$doc',
    'ok.example~x.bad.example ok.test$.bad.example bücher.example c.example/x|y',
    'b.example~.good.example',
  ],
  '$dnsrewrite blocks if it leads nowhere, whatever an ordinary exception says': [
    '||a.example^$dnsrewrite=NXDOMAIN ||b.example^$dnsrewrite=REFUSED c.example$dnsrewrite=0.0.0.0 ||d.example^$dnsrewrite=NOERROR;AAAA;:: |e.example^$dnsrewrite=REFUSED;; @@||a.example^',
    'a.example/x b.example c.example d.example e.example',
    '',
  ],
  '$badfilter finds its twin in another spelling': [
    '||a.example^ ||a.example$badfilter ||b.example^$doc,popup ||b.example^$doc,badfilter ||c.example^ ||c.example^$script,badfilter ||d.example/x/* ||d.example/x/$badfilter @@||c.example^ @@||c.example$badfilter /y/*$doc /y/$doc,badfilter',
    'c.example e.example/y/',
    'a.example b.example d.example/x/',
  ],
  'conditions on the host': [
    '||a.example^$doc,domain=~ok.a.example ||b.example^$all,to=~ok.b.example|~c.example /pay?$doc,from=shop|~ok.shop,to=~fine.shop /win?$doc,denyallow=ok.shop',
    'a.example notok.a.example b.example x.shop/pay?1 x.shop/win?',
    'ok.a.example www.ok.a.example ok.b.example ok.shop/pay?1 fine.shop/pay?1 x.example/pay?1 ok.shop/win?',
  ],
  'options of exceptions': [
    '||a.example^ @@||a.example/1^$doc,popup @@||a.example/2^$~third-party @@||a.example/3^$doc,domain=~x.a.example',
    'a.example x.a.example/3',
    'a.example/1 a.example/2 a.example/3',
  ],
  'wildcards in hosts': [
    '||*.track.example^ ||gift-*.example^ ||brand.$all ||check-$all',
    'a.track.example a.track.example:81/x me@gift-1.example./x www.gift-.example brand.test www.brand.co.test check-1.test',
    'track.example a.test/?a.track.example regift-1.example gift-1.test/a.example rebrand.test a.test/brand.x',
  ],
  'patterns with no host': [
    '/click?a=*&aff=$doc &t=main|$doc ^key=*^$doc ://e.*.top/video/$doc',
    'a.test/x/click?a=1&b&AFF=2 a.test/?s&t=main a.test/?key=1 e.x.top/video/1',
    'a.test/click?aff=&a= a.test/?s&t=main2 a.test/?monkey=1 a.test/?u=%2Fclick%3Fa%3D%26aff%3D about:blank',
  ],
  'patterns as exceptions': [
    '||cdn.example^ ||ok.example^ ||bad.example^ @@||cdn.example/ok/*.html @@|https://ok.example/ @@/unsubscribe^',
    'cdn.example/ok/a.exe http://ok.example/ https://www.ok.example/ bad.example/unsubscribed',
    'cdn.example/ok/a/b.html https://ok.example/x bad.example/x/unsubscribe?1',
  ],
  'exceptions for a port and for a directory alone': [
    '||a.example^ @@||a.example:8080^ @@||a.example/dir/^',
    'a.example a.example:8081 a.example/dir/x',
    'a.example:8080/x a.example/dir/',
  ],
  '$badfilter withdraws its twin': [
    '||a.example^$badfilter ||a.example^ ||b.example^$doc,1p ||b.example^$first-party,badfilter,document ||c.example^$doc ||c.example^$badfilter @@||c.example/x @@||c.example/x$badfilter *$doc,domain=d.example|e.example *$doc,domain=d.example,badfilter',
    'c.example c.example/x e.example',
    'a.example b.example d.example',
  ],
  'only an important exception beats an important rule': [
    '||a.example^$important ||b.example/x$important @@||a.example/1^ @@||a.example/2^$important @@||b.example/xy$important',
    'a.example/1 b.example/xz',
    'a.example/2 b.example/xyz',
  ],
  'a rule that is nearly a whole host is exact': [
    '||a.example/. ||b.example// ||c.example/%2f ||d.example:8080^ ||e.example/x/.. ||f.example/# ||h.example^|$all .share.example.$doc',
    'a.example/.env b.example//x c.example/%2Fx d.example:8080/x f.example/#x h.example a.share.example.test',
    'a.example b.example/x c.example/x d.example d.example:808 e.example f.example/x h.example/x share.example',
  ],
};

/** Lines that flag nothing, by their reason. */
const SKIPPED = [
  [
    /leave out/,
    '||a.example^$script ||a.example^$third-party ||a.example^$popup ||a.example^$~script',
  ],
  [/leave out/, '||a.example^$doc,csp=x ||a.example^$all,~doc ||a.example^$doc,method=post'],
  [/only parts of pages/, '.a.example. /banner/ad. ||a. *$domain=a.example ||*/ads/* ||*^ad'],
  [/root page/, '://a.example/|'],
  [/several fields/, '|a.example|N/A| |http://a.example/x|2024|'],
  [/no URL can match/, '||a.example||b||$doc ||a.example:99999^ 2001:db8::5^'],
  [/no URL can match/, '||g.example/\\ |a.example/x |cdn.$doc |https://a.example|$doc @@|cdn.'],
  [/no URL can match/, '||a.example,b.example^ ||a.example/x/../y* ||999.1.1.1^ a.example,x^'],
  [
    /every host/,
    '||a.example^$domain=b.example |a.example|$domain=b.example /x?$doc,domain=a.example,to=~a.example',
  ],
  [/cannot be evaluated/, '||a.example^$dnsrewrite=192.0.2.1 @@||a.example^$dnsrewrite'],
  [/leave out/, '||a.example^$mp4 ||a.example^$doc,cname @@||a.example^$elemhide'],
  [/regular expression/, '/a\\.example/ /^https:\\/\\/a\\.example\\/$/$doc @@/a/'],
  [
    /top-level/,
    '||example^ ||*.example^ .example^$doc *$doc,domain=example *$doc |https://$doc ||*^$all',
  ],
  [/cannot be evaluated/, '||a.example^$doc,header=x ||a.example^$new ||a.example^$doc,domain=a.*'],
  [/no pattern/, '@@ @@* ||'],
  [/over 253/, `||${'a'.repeat(254)}^`],
  [/user info/, '||user@a.example^'],
  [/final dot/, '||a.example.^'],
  [/international/, '||bü*.example^'],
  [/255 bytes/, `||a.example/*${'x'.repeat(256)}`],
  [/cosmetic/, 'a.example##.ad ##.ad a.example#@#.ad'],
];

const items = (text) => text.split(' ').filter(Boolean);

describe('Adblock rules', () => {
  for (const [name, texts] of Object.entries(TAKEN)) {
    it(name, () => {
      const [lines, flagged, clear] = texts.map(items);
      const list = UrlBlocklist.build(lines);
      assert.deepEqual(list.skipped, []);
      assertFlags(list, flagged, clear);
      assertFlags(UrlBlocklist.fromBytes(list.toBytes()), flagged, clear);

      const patched = UrlBlocklist.build(['old.example']);
      assertFlags(patched.applyPatch(patched.createPatch(['old.example'], lines)), flagged, clear);
      assertFlags(list.applyPatch(list.createPatch(lines, [])), [], flagged);
    });
  }

  it('are reported when they cannot be applied, and then flag nothing', () => {
    for (const [reason, lines] of SKIPPED) {
      for (const line of items(lines)) {
        const list = UrlBlocklist.build([line]);
        assert.match(list.skipped[0]?.reason ?? 'taken', reason, line);
        assert.equal(list.info().count, 0, line);
      }
    }
  });

  it('are not widened by what looks like a comment', () => {
    assertReads(['||a.example/ ;x', '||b.example^ ; note', '||c.example/x # a ; b'], {
      flagged: ['b.example', 'c.example/x'],
      clear: ['a.example'],
      skipped: ['||a.example/ ;x'],
    });
  });

  it('have an exception that cannot be applied reported first', () => {
    const { skipped } = UrlBlocklist.build(['/a/', '##.ad', '@@||a.example^$script', '@@/b/']);
    assert.equal(skipped[0].text, '@@/b/');
  });

  it('follow !#if with no condition true, and report !#include', () => {
    const list = UrlBlocklist.build([
      ...['!#if env_mobile', '||a.example^', 'b.example', '!#include x.txt'],
      ...['!#if !env_firefox', '||c.example^', '!#endif', '!#else', '||d.example^', '!#endif'],
      ...['!#if (!one && !(two || three)) || four', '||e.example^', '!#endif', '!#endif'],
      ...['!#include more.txt', '!#if (a', '||f.example^'],
    ]);
    assertFlags(
      list,
      items('d.example e.example f.example'),
      items('a.example b.example c.example'),
    );
    assert.deepEqual(
      list.skipped.map(({ text }) => text),
      ['!#include more.txt', '!#if (a'],
    );
  });

  it('have a golden file of version 2, as in tests/golden/blocklist.rs', () => {
    const lines = items('||pages.example^ @@/help^ ||files.example/captcha-$important');
    lines.push('||gift-*.example^$domain=~gift-shop.example', '203.0.113.0/24');
    const list = UrlBlocklist.build(lines, { ...GOLDEN_OPTIONS, allow: ['ok.pages.example'] });
    assertGolden('url-blocklist-2', list.toBytes());
  });

  it('cancel and withdraw only within their own list', () => {
    const other = ['||c.example^', '@@||a.example^$important', '@@/x^', '||b.example^$badfilter'];
    const list = UrlBlocklist.build([['||a.example^', '||b.example^', '/bad/*$doc'], other]);
    assertFlags(list, items('a.example b.example/x c.example d.example/bad/x'), ['c.example/x']);
  });

  it('tell apart thousands of rules and exceptions on one host', () => {
    const lines = range(2000, '').flatMap((i) => [
      i % 2 ? `||a.example/u${i}/` : `||a.example/*/u${i}/`,
      i % 3 ? `@@||a.example/u${i}/ok^` : `@@||a.example/*u${i}/ok|`,
    ]);
    const pages = range(2000, '').map((i) => `a.example/${i % 2 ? '' : 'x/'}u${i}/`);
    const excepted = pages.filter((_, i) => i % 2 || i % 3 === 0).map((page) => `${page}ok`);
    assertFlags(UrlBlocklist.build(lines), pages, [...excepted, 'a.example/u2001/']);
  });

  it('do not backtrack in a long URL', () => {
    const list = UrlBlocklist.build([`/${'aaaa*'.repeat(40)}b$doc`, '||a.*.a.*.b^$doc']);
    const url = `https://a.a.a.example/${'a'.repeat(2_000_000)}`;
    assertFlags(list, [`${url}b`], [url]);
  });

  it('are confirmed by a client exactly, whatever the rate', async (t) => {
    const source = publisher(t);
    const site = await host(t, source);
    let client;
    for (const texts of [TAKEN['a rule without ^ is a prefix'], TAKEN['patterns as exceptions']]) {
      const [lines, flagged, clear] = texts.map(items);
      const others = ['||gift-*.test^', '203.0.113.0/24', ...range(50, '||x.example/p')];
      source.publish([...lines, ...others], '--rate=0.9');
      await client?.refresh();
      client ??= await BlocklistClient.open(site.url);
      for (const url of [...flagged, 'gift-1.test', '203.0.113.9', 'x.example/p7x']) {
        assert.equal(await client.verify(url), 'listed', url);
      }
      for (const url of [...clear, ...range(30, '203.0.114.'), ...range(30, 'x.example/q')]) {
        assert.equal(await client.verify(url), 'safe', url);
      }
    }
  });
});
