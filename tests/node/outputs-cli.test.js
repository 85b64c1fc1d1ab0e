// An output is whole and true, or the command fails.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  BloomFilter,
  InverseBloomFilter,
  LineFilterStream,
  load,
  StableBloomFilter,
} from 'maybeset';
import { bytesOf, MAIN, workspace } from './support/cli.js';
import { failure, range } from './support/helpers.js';

function shell({ folder }, script) {
  const args = ['-c', `maybeset() { "$0" '${MAIN}' "$@"; }; ${script}`, process.execPath];
  return spawnSync('bash', args, { cwd: folder, encoding: 'utf8' });
}

describe('standard output', () => {
  const keys = range(20_000);
  const files = { keys: keys.join('\n'), hot: bytesOf(keys), none: bytesOf(['other']) };

  for (const command of [
    'build keys --rate 1e-6 -o -',
    'filter hot keys',
    'query hot < keys',
    'shards split keys --shards 1',
  ]) {
    it(`that is cut short fails ${command}`, (t) => {
      const { status, stderr } = shell(
        workspace(t, files),
        `ulimit -f 20; maybeset ${command} > out`,
      );
      assert.equal(status, 2);
      assert.match(stderr, /standard output: file too large/);
    });
  }

  it('that is closed leaves the exit status true', (t) => {
    const many = range(300_000);
    const cli = workspace(t, { ...files, many: many.join('\n'), last: bytesOf([many.at(-1)]) });
    for (const [command, expected] of Object.entries({
      'maybeset query none < many': 1,
      'maybeset query last < many': 0,
      'yes key-1 | maybeset query hot': 0,
      'maybeset filter none many --column 1 --header': 1,
    })) {
      const { stdout, stderr } = shell(cli, `{ ${command}; echo $? >&3; } 3>&1 > >(exit)`);
      assert.deepEqual([stdout, stderr], [`${expected}\n`, ''], command);
    }
  });

  it('has one line for each key, whatever is in it', (t) => {
    const { stdout } = workspace(t, files).run(['query', 'none', 'a\nmaybe\tb', '\x1b[2J\r']);
    assert.equal(stdout, 'no\ta%0Amaybe\tb\nno\t%1B[2J%0D\n');
  });
});

describe('build', () => {
  it('keeps the old filter if there are no keys, unless --allow-empty', (t) => {
    const cli = workspace(t, {
      hot: bytesOf(['ada']),
      'empty.json': '[]',
      'head.csv': 'id,name\n',
    });
    for (const args of [
      '',
      '--kind bloom',
      '--kind bloom --capacity 9',
      '--kind static-map',
      'empty.json',
      'head.csv --column id',
    ]) {
      cli.fails(`build ${args} -o hot`, /no keys.*--allow-empty/, '\n');
      assert.deepEqual(fs.readFileSync(cli.path('hot')), bytesOf(['ada']));
      cli.ok(`build ${args} -o empty --allow-empty`);
      assert.equal(load(fs.readFileSync(cli.path('empty'))).info().count, 0);
    }
  });

  it('keeps the old shards likewise, and so does shards publish', (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 2 -o hot', 'ada');
    const solved = cli.ok('shards solve', cli.ok('shards split --shards 2'));
    cli.fails('build --shards 2 -o hot', /--allow-empty/);
    cli.fails('shards publish -o hot', /--allow-empty/, solved);
    cli.ok('query hot ada');
    cli.ok('shards publish -o hot --allow-empty', solved);
    cli.ok('build --shards 2 -o hot --allow-empty');
  });
});

describe('-o', () => {
  const bloom = new BloomFilter({ capacity: 9 }).toBytes();

  it('replaces no file of another program', (t) => {
    const files = {
      'a.txt': 'ada\n',
      'a.gz': gzipSync('ada\n'),
      'b.gz': 'ada\n',
      notes: 'MSET is a format\n',
    };
    const cli = workspace(t, { ...files, keys: 'bob\n', bloom });
    for (const [name, content] of Object.entries(files)) {
      cli.fails(`build -o ${name} keys`, /not a maybeset file, and would be lost/);
      cli.fails(`merge -o ${name} bloom`, /not a maybeset file/);
      assert.deepEqual(fs.readFileSync(cli.path(name)), Buffer.from(content));
    }
  });

  it('replaces an empty file, and one of ours, packed or cut', (t) => {
    const files = { empty: '', 'old.gz': gzipSync(bloom), cut: bloom.subarray(0, 20) };
    const cli = workspace(t, files);
    for (const name of Object.keys(files)) {
      cli.ok(`build -o ${name}`, 'ada');
      cli.ok(`query ${name} ada`);
    }
  });

  it('writes where a dangling link leads', (t) => {
    const cli = workspace(t);
    fs.mkdirSync(cli.path('releases'));
    fs.symlinkSync('2.mset', cli.path('releases/next'));
    fs.symlinkSync('releases/next', cli.path('current'));
    cli.ok('build -o current', 'ada');
    assert.ok(fs.lstatSync(cli.path('current')).isSymbolicLink());
    cli.ok('query releases/2.mset ada');
  });
});

describe('a filter that forgets', () => {
  for (const type of [InverseBloomFilter, StableBloomFilter]) {
    it(`passes records on only if the loss is accepted: ${type.name}`, (t) => {
      const filter = new type({ capacity: 9 });
      filter.add('ada');
      const cli = workspace(t, { recent: filter.toBytes(), keys: 'ada\n' });
      cli.fails('filter recent keys', /forgets keys.*--lossy/);
      assert.equal(cli.ok('filter recent keys --lossy'), 'ada\n');
      assert.throws(
        () => new LineFilterStream(filter),
        failure('INVALID_OPTION', /forgets.*lossy/),
      );
      assert.ok(new LineFilterStream(filter, { lossy: true }).readable);
    });
  }
});
