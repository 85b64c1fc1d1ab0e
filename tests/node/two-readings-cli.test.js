// A file whose keys have two readings stops a command, and each flag that the message names works.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assertBuilds, bytesOf, childEnv, MAIN, workspace } from './support/cli.js';
import { range } from './support/helpers.js';
import { parquetFile, TYPES } from './support/parquet.js';

describe('ids that pandas wrote as floats', () => {
  const BOTH_FLAGS = /"1000\.0" may be .* --numbers to read it as 1000, or --no-numbers/;
  const IDS = ['1000', '-5', '0', '9007199254740991'];
  const FLOATS = IDS.map((id) => `${id}.0`);
  // As `to_csv` writes them. In a table of one column, it quotes a gap.
  const FILES = {
    'table.csv': `,id\n0,\n${FLOATS.map((id, i) => `${i + 1},${id}\n`).join('')}`,
    'column.csv': `id\r\n""\r\n${FLOATS.join('\r\n')}\r\n`,
    'series.txt': `0\n""\nNaN\n${FLOATS.join('\n')}`,
    'ids.txt': FLOATS.join('\n'),
    hot: bytesOf(IDS),
  };

  it('are read as numbers or as text, once a flag says which', (t) => {
    const cli = workspace(t, FILES);
    for (const [args, others] of [
      ['table.csv --column id', []],
      ['table.csv --column 2 --header', []],
      ['column.csv', ['id']],
      ['series.txt', ['0', '""', 'NaN']],
      ['ids.txt --lines', []],
    ]) {
      cli.fails(`build ${args} -o out`, BOTH_FLAGS);
      assertBuilds(cli, `${args} --numbers`, [...others, ...IDS]);
      assertBuilds(cli, `${args} --no-numbers`, [...others, ...FLOATS]);
    }
    for (const text of ['1000.0\n<NA>\n7.0', '\\N\n1000.0\n\\N']) {
      cli.fails('build -o out', /--numbers to read it as 1000,/, text);
    }
    cli.fails('build ids.txt -o out --numbers --no-numbers', /not both/);
    cli.fails('build -o out --numbers', /line 2 .*exponent.*drop --numbers/, '1.0\n1e999');
  });

  it('stop every command that reads keys, and its second list', (t) => {
    const cli = workspace(t, { ...FILES, 'plain.txt': '1000\n7\n', 'map.txt': '1000.0\t3\n' });
    for (const args of [
      'publish ids.txt --out folder',
      'build ids.txt --shards 2 -o shards',
      'build ids.txt --kind bloom -o bloom',
      'build map.txt --kind static-map -o map',
      'shards split ids.txt --shards 2',
      'filter hot ids.txt',
      'filter hot plain.txt --exact table.csv --exact-column id',
    ]) {
      cli.fails(args, BOTH_FLAGS);
      cli.ok(`${args} --numbers`);
    }
    for (const name of ['folder', 'shards', 'bloom', 'map']) cli.ok(`query ${name} 1000`);

    const absent = 'build --known-absent ids.txt -o exact --kind exact-set';
    cli.fails(absent, BOTH_FLAGS, '7');
    cli.ok(`${absent} --numbers`, '7');
    assert.equal(cli.run('query exact', IDS.join('\n')).status, 1);
  });

  it('are printed as they came, and never before the command stops', (t) => {
    const cli = workspace(t, { ...FILES, text: bytesOf(FLOATS) });
    assert.equal(cli.ok('filter hot --numbers', '7.0\n1000.0\n1e3\n01000\n'), '1000.0\n1e3\n');
    assert.equal(cli.run('filter text ids.txt').stdout, '');
  });

  it('are found after many gaps', (t) => {
    const cli = workspace(t, { 'late.csv': `n,id\n${'1,\n'.repeat(400_000)}2,1000.0\n` });
    cli.fails('build late.csv --column id -o out', /line 400002, "1000\.0"/);
  });

  it('get a warning if they are too large for a float', (t) => {
    const cli = workspace(t, {
      a: '5.0\n1e+16\n1.2345678901234568e+18\n',
      b: '9007199254740992.0',
    });
    for (const file of ['a', 'b']) {
      cli.fails(`build ${file} -o out`, /lost its last digits.*Int64.*--numbers or --no-numbers/);
      assert.match(cli.run(`build ${file} -o out --numbers`).stderr, /lost its last digits/);
    }
    assertBuilds(cli, 'a --numbers', [5, 10n ** 16n, 1234567890123456800n]);
  });

  it('are not seen in prices, versions, addresses or JSON', (t) => {
    const cli = workspace(t, { 'strings.json': '["1.0", "2.0"]' });
    for (const keys of [
      ['10.0', '25.0', '19.99'],
      ['10.00', '25.00'],
      ['1.2', '1.0'],
      [...Array(999).fill('1.0'), '1.2'],
      ['10.0.0.0', '192.0.2.0'],
      ['ada', 'grace', '2.0'],
      ['1', '2.0'],
    ]) {
      cli.ok('build -o out', keys.join('\n'));
      assert.equal(cli.ok('filter out -c', keys.join('\n')), `${keys.length}\n`);
    }
    assertBuilds(cli, 'strings.json', ['1.0', '2.0']);
  });

  it('are not waited for on a slow pipe', async (t) => {
    const cli = workspace(t, { hot: bytesOf(['ada']) });
    const child = spawn(process.execPath, [MAIN, 'filter', cli.path('hot')], { env: childEnv() });
    t.after(() => child.stdin.end());
    child.stdin.write('ada\n');
    const [printed] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    assert.equal(`${printed}`, 'ada\n');
  });

  it('are no concern of a blocklist', (t) => {
    const cli = workspace(t, FILES);
    cli.fails('blocklist publish ids.txt --out folder --numbers', /Unknown option '--numbers'/);
    assert.doesNotMatch(cli.run('blocklist publish ids.txt --out folder').stderr, /--numbers/);
  });
});

describe('a file of HASH:count rows', () => {
  const digest = (text) => createHash('sha1').update(text).digest('hex').toUpperCase();
  // The first starts with a letter, as a header would.
  const hashesOf = (digits) => range(1500).map((key) => `F${digest(key)}`.slice(0, digits));
  const rowsOf = (hashes) => hashes.map((hash, i) => `${hash}:${i}`);

  for (const [name, digits] of Object.entries({
    'SHA-1': 40,
    NTLM: 32,
    'the ends of SHA-1': 35,
    'the ends of NTLM': 27,
  })) {
    it(`of ${name} is read as hashes or as lines, once a flag says which`, (t) => {
      const hashes = hashesOf(digits);
      const text = rowsOf(hashes).join('\r\n');
      const cli = workspace(t, { 'pwned.txt': text, 'pwned.csv': `${text}\r\n` });
      for (const args of ['pwned.txt', 'pwned.csv', 'pwned.txt --column 1']) {
        cli.fails(`build ${args} -o out`, /line 1 .* --column 1 --delimiter : .* --lines/);
      }
      assert.equal(/five digits/.test(cli.run('build -o out', text).stderr), /ends/.test(name));
      assertBuilds(cli, 'pwned.txt --column 1 --delimiter :', hashes);
      assertBuilds(cli, 'pwned.csv --lines', rowsOf(hashes));
    });
  }

  it('has flags of its own as a second list', (t) => {
    const hashes = hashesOf(40);
    const cli = workspace(t, { pwned: rowsOf(hashes).join('\n'), hot: bytesOf(hashes) });
    for (const [flag, args, input] of [
      ['exact', 'filter hot', hashes[0]],
      ['known-absent', 'build --kind exact-set -o out', 'ada'],
    ]) {
      const remedy = `--${flag}-column 1 --${flag}-delimiter :`;
      cli.fails(`${args} --${flag} pwned`, new RegExp(remedy), input);
      cli.ok(`${args} --${flag} pwned ${remedy}`, input);
      cli.fails(`${args} --${flag} pwned --${flag}-delimiter :`, /needs --.*-column/, input);
    }
    assert.equal(cli.run('query out', hashes.join('\n')).status, 1);
  });

  it('is not seen in other keys with a colon, or in a cell of a wider table', (t) => {
    const [rows, others] = [rowsOf(hashesOf(40)), ['a.example:443', 'user:42', 'beef:1']];
    const cli = workspace(t, { others: others.join('\n'), wide: `n,id\n1,${rows.join('\n1,')}` });
    assertBuilds(cli, 'others', others);
    assertBuilds(cli, 'wide --column id', rows);
  });
});

describe('a Parquet file as a key file', () => {
  it('is named as one, whatever the flags', (t) => {
    const file = parquetFile(TYPES.string, [['ada']]);
    const cli = workspace(t, { a: file, 'a.gz': gzipSync(file), genes: 'PAR1\nPAR2\n' });
    for (const args of ['a', 'a.gz', '-', 'a --column Id', 'a --field Id', 'a --encoding latin1']) {
      cli.fails(`build ${args} -o out`, /a Parquet file, not text; export .* as CSV/, file);
    }
    assertBuilds(cli, 'genes', ['PAR1', 'PAR2']);
  });
});
