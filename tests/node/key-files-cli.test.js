// A file gives the keys that its user would ask for, or is refused.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load } from 'maybeset';
import { assertBuilds, bytesOf, workspace } from './support/cli.js';
import { hits, range } from './support/helpers.js';
import { SLOW } from './support/slow.js';

describe('a file named as JSON', () => {
  it('is a list of keys if it is an array, however it is laid out', (t) => {
    const keys = ['ada', 'two\nlines', 42, ...range(100_000)];
    const cli = workspace(t, {
      'flat.json': JSON.stringify(keys),
      'pretty.json': `\ufeff${JSON.stringify(keys, null, 2).replaceAll('\n', '\r\n')}\r\n`,
      'packed.JSON.gz': gzipSync(JSON.stringify(keys)),
      'each.jsonl': keys.map((key) => JSON.stringify(key)).join('\n'),
      'long.json': '[18446744073709551615]',
      unnamed: JSON.stringify(keys),
    });
    for (const args of [
      'flat.json',
      'pretty.json',
      'packed.JSON.gz',
      'each.jsonl',
      'unnamed --field .',
      'unnamed',
    ]) {
      assertBuilds(cli, args, keys);
    }
    assertBuilds(cli, 'long.json', [2n ** 64n - 1n]);
  });

  it('has its keys where --field says, in an array or an object', (t) => {
    const users = [{ id: 1 }, { id: 2 }];
    const cli = workspace(t, {
      rows: '[["a",1],["b",2]]',
      objects: JSON.stringify(users, null, 1),
      nested: JSON.stringify({ version: 2, data: { users, blacklist: ['a', 'b'] } }, null, 1),
    });
    assertBuilds(cli, 'rows --field 0', ['a', 'b']);
    assertBuilds(cli, 'objects --field id', [1, 2]);
    assertBuilds(cli, 'nested --field data.users.id', [1, 2]);
    assertBuilds(cli, 'nested --field data.blacklist', ['a', 'b']);
    cli.fails(
      'build nested --field users -o out',
      /no record has a value at "users".*"data.users"/,
    );
  });

  it('is refused if it is cut, or its keys are not plain', (t) => {
    const cli = workspace(t, {
      hot: bytesOf(['a']),
      'cut.json': '[\n"a",\n"b",\n"c',
      'mixed.json': '["a", {"id": 1}]',
      'list.json': '["a"]',
    });
    cli.fails('build cut.json -o out', /line 4 is not valid JSON/);
    cli.fails(
      'build mixed.json -o out',
      /line 2 is an object.*each item of the list counts as a line/,
    );
    cli.fails('filter hot list.json', /write it as JSON Lines/);
  });

  it('has a lone CR in a record as white space, and between two as a line end', (t) => {
    const text = '{"id":\r1,\r"x":2}\n{"id":2}\r{\r"id":3}\r\n';
    const cli = workspace(t, { j: text, hot: bytesOf([1, 3]) });
    assertBuilds(cli, 'j --field id', [1, 2, 3]);
    assert.equal(cli.ok('filter hot j --field id'), text.replace('{"id":2}\r', ''));
  });
});

describe('a file named as records, with no --column or --field', () => {
  const FILES = {
    'a.csv': ['id,email\n1,a@x\n', /"id", "email".*column.*--lines/],
    'b.csv': ['Staff\nid;email\n1;a@x\n2;b@x\n', /"id", "email".*column.*--lines/],
    'late.csv': [`${'a@x\n'.repeat(500)}b@x,2\n`, /line 501 has more fields.*column.*--lines/],
    'a.tsv': ['id\temail\n1\ta@x\n', /"id", "email".*column.*--lines/],
    'a.jsonl': ['{"id":1,"user":{"email":"a@x"}}\n', /"id", "user.email".*field.*--lines/],
    'a.json': ['[\n{"id":1,"email":"a@x"}\n]', /"id", "email".*field.*--lines/],
  };
  for (const [name, [text, message]] of Object.entries(FILES)) {
    const cost = ['a.csv', 'a.jsonl'].includes(name) ? {} : SLOW;
    it(`is refused as keys, known-absent keys or a true list: ${name}`, cost, (t) => {
      const lines = text.trim().split('\n');
      const cli = workspace(t, { [name]: text, keys: 'k\n', hot: bytesOf([...lines, 'k']) });
      const uses = [
        `build ${name} -o out`,
        `build keys --known-absent ${name} -o out`,
        `filter hot keys --exact ${name} -v`,
      ];
      for (const args of uses) {
        cli.fails(args, message);
        cli.ok(`${args} --lines`);
      }
      assertBuilds(cli, `${name} --lines`, lines);
    });
  }

  it('gives its values if it has one column', (t) => {
    assertBuilds(workspace(t, { 'a.csv': '"Smith, Ada"\r\nbob,\r\n' }), 'a.csv', [
      'Smith, Ada',
      'bob',
    ]);
  });

  it('is refused if a quote in its one column may take in rows', (t) => {
    const text = '"Heroes\nb\nSingle 12"\nx\n';
    const cli = workspace(t, { 'a.csv': text, 'a.tsv': text });
    for (const name of ['a.csv', 'a.tsv']) cli.fails(`build ${name} -o out`, /line 1 .*--lines/);
  });

  it('can have its own column as known-absent keys', (t) => {
    const absent = range(100);
    const cli = workspace(t, {
      keys: 'a\n',
      'no.csv': `n,key\n${absent.map((key) => `1,${key}\n`).join('')}`,
    });
    cli.ok('build keys --rate 0.5 --known-absent no.csv --known-absent-column key -o out');
    assert.equal(hits(load(readFileSync(cli.path('out'))), absent), 0);
  });
});

describe('every command', () => {
  it('reads the same lines', (t) => {
    const keys = ['a\ufffeb', '\u0a00', 'c\u2028d'];
    const text = `\ufeff${keys.join(' \r')}\r\n`;
    const cli = workspace(t, { keys: text, map: keys.map((key) => `${key}\t1\r`).join('') });
    assertBuilds(cli, 'keys', keys);
    assert.equal(cli.ok('filter out keys --count'), '3\n');
    assert.equal(cli.ok('query out', text).match(/^maybe/gm).length, 3);
    cli.ok('build map --kind static-map -o out');
    assert.equal(cli.ok('query out', text).match(/^1/gm).length, 3);
  });

  it('reads every member of a gzip file, whatever zeros lie between them', (t) => {
    const large = range(40_000).map(() => randomBytes(16).toString('hex'));
    const members = [['a'], large, ['b'], ['c']].map((keys) => gzipSync(`${keys.join('\n')}\n`));
    const padded = (zeros) => Buffer.concat(members.flatMap((each) => [each, Buffer.alloc(zeros)]));
    const cli = workspace(t, {
      '0.gz': padded(0),
      '1.gz': padded(1),
      'many.gz': padded(2 ** 20),
      'junk.gz': Buffer.concat([padded(9), Buffer.from('d\ne\n')]),
      'cut.gz': padded(9).subarray(0, -12),
    });
    for (const name of ['0.gz', '1.gz', 'many.gz'])
      assertBuilds(cli, name, ['a', 'b', 'c', ...large]);
    cli.fails('build junk.gz -o out', /junk\.gz: incorrect header/);
    cli.fails('build cut.gz -o out', /cut\.gz: unexpected end/);
    cli.fails('build missing.gz -o out', /missing\.gz: no such file/);
  });
});
