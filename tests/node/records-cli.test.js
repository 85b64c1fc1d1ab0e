import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { HyperLogLog, load } from 'maybeset';
import { randomSource } from '../../benches/lib/urls.js';
import { assertBuilds, bytesOf, MAIN, workspace } from './support/cli.js';
import { hits, range } from './support/helpers.js';

const hot = bytesOf(['ada', 'café', 'a,"b"', 'two\nlines', '42']);

/** What the command prints, as bytes. */
function printed({ folder }, args) {
  return spawnSync(process.execPath, [MAIN, ...args.split(' ')], { cwd: folder }).stdout;
}

describe('maybeset filter, on lines', () => {
  it('prints matching lines as they are, and joins files into one', (t) => {
    const cli = workspace(t, {
      hot,
      a: '\ufeffbob\r\n ada \r\n\r\n42',
      'b.gz': gzipSync('\ufeffcafé\rcat\n'),
    });
    assert.equal(cli.ok('filter hot a b.gz -', 'ada'), '\ufeff ada \r\n42\ncafé\rada');
    assert.equal(cli.ok('filter hot a b.gz --count'), '3\n');
    assert.equal(cli.ok('filter hot b.gz --invert --lossy'), '\ufeffcat\n');
    const { status, stdout } = cli.run('filter hot --count', 'bob\n');
    assert.deepEqual([status, stdout], [1, '0\n']);
  });

  it('keeps the bytes of another encoding', (t) => {
    const cli = workspace(t, { hot });
    const rows = range(30_000).map((key, i) => `${i},${i % 1000 ? key : '"café"'},é\r\n`);
    const kept = rows.filter((_, i) => i % 1000 === 0);
    for (const [encoding, encode] of Object.entries({
      'windows-1252': (text) => Buffer.from(text, 'latin1'),
      'utf-16le': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      'utf-16be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    })) {
      fs.writeFileSync(cli.path('t'), encode(`Title\r\nid,name,x\r\n${rows.join('')}9,ada`));
      const expected = encode(`id,name,x\r\n${kept.join('')}9,ada\n${kept.join('')}9,ada`);
      const output = printed(cli, `filter hot t t --column name --encoding ${encoding}`);
      assert.ok(output.equals(expected), encoding);
      cli.fails('filter hot t --column name', /t: .*--encoding/);
    }
  });

  it('corrects false positives with --exact, and inverts only with that or --lossy', (t) => {
    const keys = range(3000);
    const [members, others] = [keys.slice(0, 1000), keys.slice(1000)];
    const lines = (list) => `${list.join('\n')}\n`;
    const { ok, fails } = workspace(t, {
      loose: bytesOf(members, 0.5),
      all: lines(keys),
      list: lines(members),
      'list.csv': lines(['n,key', ...members.map((key) => `1,${key}`)]),
      'all.csv': lines(['key', ...keys]),
    });
    assert.ok(ok('filter loose all --count') > 1500);
    assert.equal(ok('filter loose all --exact list'), lines(members));
    assert.equal(ok('filter loose all --exact list --invert'), lines(others));
    assert.equal(ok('filter loose all --exact list.csv --exact-column key -c'), '1000\n');
    assert.equal(ok('filter loose all.csv --column key --exact list.csv -c'), '1000\n');
    assert.equal(ok('filter loose all.csv --column key --exact list -c'), '1000\n');
    fails('filter loose all --invert', /--exact FILE.*--lossy/);
    fails('filter loose all --exact list.csv', /list\.csv: this is a table.*--exact-column/);
    fails('filter loose all --exact all', /all: the filter does not hold.*--exact-column/);
  });

  it('names the cause of a failure', (t) => {
    const cli = workspace(t, { hot, a: 'ada\n', counts: new HyperLogLog().toBytes() });
    for (const [args, message] of Object.entries({
      'hot missing': /missing: no such file/,
      'counts a': /not a filter of keys/,
      'hot a --column x --field y': /not both/,
      'hot a --delimiter ;': /needs --column/,
      'hot a --column 1 --delimiter ab': /one ASCII character/,
      'hot a --column x --no-header': /must be a number/,
      'hot a --exact-field x': /need --exact/,
    })) {
      cli.fails(`filter ${args}`, message);
    }
    const script = '"$0" "$1" filter hot a >> a';
    const { stderr } = spawnSync('sh', ['-c', script, process.execPath, MAIN], { cwd: cli.folder });
    assert.match(`${stderr}`, /standard output is also an input/);
  });
});

describe('--column', () => {
  /** Each is what comes before the header, the header, a row that matches, and other rows. */
  const TABLES = {
    clean: ['', 'id,name\n', '1,ada\n', '2,bob\n'],
    quoted: ['', '"id","name"\r\n', '"1,\r\n""x""", "ada" \r\n', '"2","bob"'],
    semicolons: ['sep=;\n', 'id;Name;price\n', '1;ada;1,5\n', '2;bob;2,5\n'],
    tabs: ['', 'id\t NAME \tnote\r', '1\tada\ta, b; 5" c\r', '2\tbob\r'],
    titled: ['Name\n"Draft, do not send\n\n', 'id,name\n', '1,ada\n', '\n2,bob\n'],
    padded: ['Staff,,\n,,\n', 'id,name,\n', '1,ada,\n', ',,\n2,bob,\n,,\n'],
    banner: ['Firm,ACME Ltd,\nPeriod,January,\n,,\n', 'id,name,x\n', '1,ada,\n', '2,bob,\n'],
    comma: ['Staff, by name\n', 'id,name\n', '1,ada\n', '2,bob\n'],
    single: ['Staff\n\n', 'name\n', 'ada\n', 'bob\n'],
  };

  for (const [name, [title, header, match, others]] of Object.entries(TABLES)) {
    it(`reads a table: ${name}`, (t) => {
      const cli = workspace(t, { hot, t: `\ufeff${title}${header}${match}${others}` });
      assert.equal(cli.ok('filter hot t --column name'), `\ufeff${header}${match}`);
      assert.equal(cli.ok('filter hot t --column name --invert --lossy --count'), '1\n');
      assertBuilds(cli, `t --column ${/single|comma|banner/.test(name) ? 'name' : 2}`, [
        'ada',
        'bob',
      ]);
    });
  }

  it('gives back the cells that were written, across many chunks', (t) => {
    const random = randomSource(7);
    const piece = () => ['a', 'é', ',', '"', '\n', '\r\n', ' ', '😀', 'b'][random() % 9];
    const cell = () => Array.from({ length: random() % 6 }, piece).join('');
    const written = (text) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const keys = Array.from({ length: 30_000 }, cell);
    const rows = keys.map((key, i) => `${[`${i}`, key, cell()].map(written)}\r\n`);
    const members = keys.map((key) => key.trim()).filter(Boolean);
    const some = new Set(members.filter((key) => key.includes('b')));
    const cli = workspace(t, { some: bytesOf(some), t: `id,key,note\r\n${rows.join('')}` });
    assertBuilds(cli, 't --column key', members);
    const kept = rows.filter((_, i) => some.has(keys[i].trim())).join('');
    assert.ok(cli.ok('filter some t --column key') === `id,key,note\r\n${kept}`);
  });

  it('takes a number, and asks when the first row may be a header or data', (t) => {
    const cli = workspace(t, { hot, bare: '1,ada\n2,bob\n', words: 'ada,x\nbob,y\n' });
    assertBuilds(cli, 'bare --column 2', ['ada', 'bob']);
    cli.fails('build words --column 1 -o out', /"ada" may be a header or data.*--no-header/);
    assertBuilds(cli, 'words --column 1 --no-header', ['ada', 'bob']);
    assertBuilds(cli, 'words --column 1 --header', ['bob']);
    cli.fails('filter hot --column 1', /delimiter may be.*--delimiter/, '1,5;42\n2,5;7\n');
    assert.equal(cli.ok('filter hot --column 2 --delimiter ;', '1,5;42\n2,5;7\n'), '1,5;42\n');
    assert.equal(cli.ok('filter hot --column 2020', 'a,2020\nb,42\nc,7\n'), 'a,2020\nb,42\n');
  });

  it('loses no row that is sparse, or only looks like a header', (t) => {
    const cli = workspace(t, {
      pandas: ',name\n0,ada\n1,bob\n',
      sparse: 'name,city,,\nada,Paris,,\nbob,Rome,x,\n',
      bare: '42,,,\nbob,x,y,z\n3,4,5,6\n',
      plain: 'id,name\n1,ada\n',
    });
    assertBuilds(cli, 'pandas --column 2 --header', ['ada', 'bob']);
    assertBuilds(cli, 'sparse --column 1 --header', ['ada', 'bob']);
    assertBuilds(cli, 'bare --column 1', ['42', 'bob', '3']);
    assert.match(cli.run('build plain --column 2 -o out').stderr, /took line 1 as the header/);
    for (const [column, table, message] of [
      [1, 'ada,unknown\ngrace,1\nbob,2\n', /header or data/],
      [1, 'localhost\na.example\nb.example\n', /header or data/],
      [1, 'http://a/x;y\nhttp://b/x;z\nhttp://c/\n', /only some rows have ";"/],
      ['name', 'Name,Staff\n\nname,city\nada,Paris\n', /line 3 may be another header/],
      ['name', 'Staff, May\nname,city\nada,Paris\n', /if line 2 is the header/],
      ['name', 'Name,ACME\nPeriod,May\n\nid,name\n1,ada\n', /line 4 may be another header/],
    ]) {
      cli.fails(`build --column ${column} -o out`, message, table);
    }
  });

  it('prints one header for several files, if they have the same columns', (t) => {
    const cli = workspace(t, {
      hot,
      a: 'id,name\n1,ada',
      b: 'ID,Name\n2,café\n',
      c: 'name\nada\n',
      empty: '',
    });
    assert.equal(cli.ok('filter hot empty a b --column name'), 'id,name\n1,ada\n2,café\n');
    cli.fails('filter hot a c --column name', /c: its columns .* of a,/);
    assert.equal(cli.ok('filter hot a c --column name --count'), '2\n');
  });

  it('matches no row without a key, and says where the first is', (t) => {
    const cli = workspace(t, { all: bytesOf(['', 'ada']), t: 'id,name\n1,ada\n2,\n3\n' });
    const { stdout, stderr } = cli.run('filter all t --column name --invert --lossy');
    assert.equal(stdout, 'id,name\n2,\n3\n');
    assert.match(stderr, /t: line 3 has no key .*2 of 3/);
  });

  it('names the columns found, or the line of a malformed row', (t) => {
    const cli = workspace(t, { hot });
    const start = 'Title\nid,name\n"1\r\n",ada\n';
    for (const [column, text, message] of [
      ['nom', start, /no header has the column "nom"; the columns are "id", "name"/],
      ['3', start, /the columns are "id", "name"/],
      ['london', 'name,city\nada,london\nbob,paris\n', /the columns are "name", "city"/],
      ['name', 'Name,NAME\n1,2\n', /two columns/],
      ['name', `${start}2,"bob\n3,cy\n`, /line 5 .*unclosed quote/],
      ['name', `${start}2,"bob\n3,"cy"\n`, /line 5 .*unclosed quote/],
      ['name', `${start}2,"b"ob\n`, /line 5 .*misplaced.*--no-quotes/],
      ['name', `${start}2,Smith, Bob\n`, /line 5 has more fields/],
      ['name', `${start}2,"${'x\n'.repeat(2 ** 23)}`, /line 5 is over the limit/],
      ['name', 'x'.repeat(2 ** 24 + 1), /line 1 is over the limit/],
      ['name', `${'\n'.repeat(300)}name\nada\n`, /does not start within 100 rows/],
    ]) {
      cli.fails(`filter hot --column ${column}`, message, text);
    }
    assert.equal(cli.run('filter hot --column name', `${start}2,"`).stdout, start.slice(6));
    const plain = 'title\tname\n"Hi" there\tada\n';
    assert.equal(cli.ok('filter hot --column name --no-quotes', plain), plain);
  });
});

describe('--field', () => {
  it('gives a value the key that it has as a line', (t) => {
    const values = Object.entries({
      '18446744073709551615': '18446744073709551615',
      '-9007199254740993': '-9007199254740993',
      '"9007199254740995"': '9007199254740995',
      '42.0': '42',
      '1.5E3': '1500',
      '-0.0': '0',
      '-12.50': '-12.5',
      '25e-4': '0.0025',
      0.5: '0.5',
      true: 'true',
      '" caf\\u00e9\\t\\"\\ud83d\\ude00 "': 'café\t"😀',
      '"x\\ud83d"': 'x\ud83d',
    });
    const lines = values.map(([json]) => `{"b":0, "a": {"c":[{"b":1}], "b" : ${json} }}\r\n`);
    const keys = values.map(([, key]) => key);
    const cli = workspace(t, { j: `\ufeff${lines.join('\n')}`, all: bytesOf(keys) });
    assertBuilds(cli, 'j --field a.b', keys);
    assert.equal(cli.ok('filter all j --field a.b'), `\ufeff${lines.join('')}`);
    assert.equal(cli.run('filter all --field a', '{"a":-9007199254740992}').status, 1);
  });

  it('follows dotted names and array indexes, and passes over records without the field', (t) => {
    const text =
      '{"a.0":"w"}\n{"a":["x"]}\n{"\\u0061":{"0":"n","0":"y"}}\n{"a":[null]}\n{"a":1}\n7\n';
    const cli = workspace(t, { j: text });
    assertBuilds(cli, 'j --field a.0', ['w', 'x', 'y']);
    cli.ok('build j --field a.0 --kind bloom -o out');
    const bloom = load(fs.readFileSync(cli.path('out')));
    assert.deepEqual([bloom.info().capacity, hits(bloom, ['w', 'x', 'y'])], [3, 3]);
  });

  it('names the line of a malformed record, or the fields found', (t) => {
    const cli = workspace(t, { hot });
    for (const [text, message] of [
      ['{"a":1}\n\n{"a":1,"b":tru}\n', /line 3 is not valid JSON/],
      ['{"a":1}{"a":2}\n', /line 1 is not valid JSON/],
      ['{"a":{"b":1}}\n', /line 1 is an object or an array/],
      ['{"a":1e999999999}\n', /exponent/],
      ['{"A":1,"u":{"id":2}}\n', /no record has a value at "a"; line 1 has "A", "u.id"/],
    ]) {
      cli.fails('filter hot --field a', message, text);
      cli.fails('build --field a -o out', message, text);
    }
    cli.fails('build --field a --kind static-map -o out', /KEY<tab>VALUE/);
  });
});
