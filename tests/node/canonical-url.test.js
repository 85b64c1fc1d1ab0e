// Safe Browsing's canonical form: cases of our own for each of its rules, and then its own examples.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { canonicalizeUrl, UrlBlocklist } from 'maybeset';
import { assertFlags } from './support/blocklist.js';
import { NEEDS_REAL_LISTS, readRealList } from './support/real-lists.js';

const RULES = {
  'has a scheme and a path': {
    'shop.example': 'http://shop.example/',
    'shop.example?q': 'http://shop.example/?q',
    'HTTPS://shop.example': 'https://shop.example/',
  },
  'drops tabs, line breaks and surrounding space, but not their escapes': {
    ' \thttp://sh\nop.example/ca\trt\r?i\nd ': 'http://shop.example/cart?id',
    'http://shop.example/a%09b%0dc%0a': 'http://shop.example/a%09b%0Dc%0A',
  },
  'drops the fragment, the user and the port': {
    'http://shop.example/cart#top#more': 'http://shop.example/cart',
    'http://shop.example#/cart?id': 'http://shop.example/',
    'http://bank.example:secret@shop.example:8443/': 'http://shop.example/',
  },
  'writes the host in lower case and Punycode, with no spare dots': {
    'http://..Old...SHOP.example../Cart': 'http://old.shop.example/Cart',
    'http://%53hop%2eexample/': 'http://shop.example/',
    'http://bücher.example/': 'http://xn--bcher-kva.example/',
  },
  'writes an IPv4 address as four decimal numbers': {
    'http://3221225991/': 'http://192.0.2.7/',
    'http://0xC0000207/': 'http://192.0.2.7/',
    'http://0300.0.02.0x7/': 'http://192.0.2.7/',
    'http://192.0.519/': 'http://192.0.2.7/',
    'http://192.519../': 'http://192.0.2.7/',
  },
  'shortens an IPv6 address, and unwraps one that holds an IPv4 address': {
    'http://[2001:0DB8:0:0:00a0:0:0:0]/': 'http://[2001:db8:0:0:a0::]/',
    'http://[::ffff:c633:6409]/': 'http://198.51.100.9/',
    'http://[64:ff9b::203.0.113.20]/': 'http://203.0.113.20/',
  },
  'resolves dot segments and runs of slashes in the path': {
    'http://shop.example/a/./b/../c': 'http://shop.example/a/c',
    'http://shop.example/../../a/b/..': 'http://shop.example/a/',
    'http://shop.example///a////b//': 'http://shop.example/a/b/',
    'http://shop.example/a/%252e%252e%252fb': 'http://shop.example/b',
  },
  'leaves those in the query, and keeps an empty query': {
    'http://shop.example/a//b?c//d/../e?f': 'http://shop.example/a/b?c//d/../e?f',
    'http://shop.example/a?': 'http://shop.example/a?',
  },
  'undoes escapes until none is left': {
    'http://shop.example/%2525257Ecart': 'http://shop.example/~cart',
    'http://shop.example/%%36%31?%2569d=%37': 'http://shop.example/a?id=7',
  },
  'then escapes controls, space, #, % and all beyond ASCII, in upper case': {
    'http://shop.example/a b\x02\x7f': 'http://shop.example/a%20b%02%7F',
    'http://shop.example/a%2523b?c%23d': 'http://shop.example/a%23b?c%23d',
    'http://shop.example/50%/%zz?%': 'http://shop.example/50%25/%25zz?%25',
    'http://shop.example/é%e9': 'http://shop.example/%C3%A9%E9',
    'http://shop.example/{"a"}?<b>': 'http://shop.example/{"a"}?<b>',
  },
};

describe('the canonical form', () => {
  for (const [rule, cases] of Object.entries(RULES)) {
    it(rule, () => {
      for (const [url, canonical] of Object.entries(cases)) {
        assert.equal(canonicalizeUrl(url), canonical);
        assert.equal(canonicalizeUrl(canonical), canonical);
      }
    });
  }

  it('is looked up by each suffix of its host, with each prefix of its path', () => {
    const url = 'http://eu.old.shop.example/files/2/get.php?id=7';
    for (const host of ['eu.old.shop.example', 'old.shop.example', 'shop.example']) {
      for (const path of ['', 'files/', 'files/2/', 'files/2/get.php', 'files/2/get.php?id=7']) {
        assertFlags(UrlBlocklist.build([`${host}/${path}`]), [url]);
      }
    }
    const others = ['ld.shop.example/', 'shop.example/files', 'shop.example/2/'];
    assertFlags(UrlBlocklist.build(others), [], [url]);
  });

  it("agrees with Safe Browsing's examples", NEEDS_REAL_LISTS, () => {
    const { canonical, expressions, ipv6_hosts } = JSON.parse(readRealList('safe-browsing.json'));
    // No browser opens a URL whose host still has an escape.
    const opens = canonical.filter(({ expected }) => !/^http:\/\/[^/]*%/.test(expected));
    assert.equal(canonical.length - opens.length, 5);
    for (const { input, expected } of opens) assert.equal(canonicalizeUrl(input), expected);
    for (const { input, expected } of ipv6_hosts) {
      assert.equal(canonicalizeUrl(input), `http://${expected}/`);
    }
    for (const { input, expected } of expressions) {
      for (const entry of expected) assertFlags(UrlBlocklist.build([entry]), [input]);
    }
  });
});
