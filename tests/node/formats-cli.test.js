import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import bloomFilters from 'bloom-filters';
import { BloomFilter } from 'bloomfilter';
import { GuavaBloomFilter, importFilter, RedisBloomFilter, SparkBloomFilter } from 'maybeset';
import { bytesOf, workspace } from './support/cli.js';
import { filled } from './support/helpers.js';

const SIZE = { capacity: 100, falsePositiveRate: 1e-6 };
const KEYS = ['ada', 'ключ😀'];

const buckets = JSON.stringify(filled(BloomFilter.withTargetError(100, 1e-6), KEYS));
const FILES = {
  'redis.bin': filled(new RedisBloomFilter(SIZE), KEYS).toBytes(),
  'buckets.json': buckets,
  'buckets.json.gz': gzipSync(buckets),
  'imported.bin': importFilter(buckets).toBytes(),
  'classic.json': JSON.stringify(
    filled(bloomFilters.BloomFilter.create(100, 1e-6), KEYS).saveAsJSON(),
  ),
  'guava.bin': filled(new GuavaBloomFilter({ ...SIZE, keyType: 'string' }), KEYS).toBytes(),
  'spark.bin': filled(new SparkBloomFilter({ ...SIZE, keyType: 'string' }), KEYS).toBytes(),
  'ids.bin': filled(new SparkBloomFilter({ ...SIZE, keyType: 'long' }), [7, -9]).toBytes(),
  'ours.mset': bytesOf(['ada']),
  'page.html': '<html>',
};

describe('--known-key', () => {
  it('is asked for by the JSON of a counting filter, which must then hold it', (t) => {
    const counting = filled(bloomFilters.CountingBloomFilter.create(100, 1e-6), KEYS);
    const cli = workspace(t, { ...FILES, counting: JSON.stringify(counting.saveAsJSON()) });
    cli.fails('query counting ada', /give --format npm/);
    cli.fails('query counting ada --format npm', /1\.3.*give --known-key/);
    const flags = `--format npm --known-key ${KEYS[1]}`;
    assert.equal(cli.ok(`query counting ada ${flags}`), 'maybe\tada\n');
    assert.equal(cli.ok(`filter counting ${flags}`, 'alan\nada\n'), 'ada\n');
    cli.fails(`info counting ${flags} --known-key alan`, /misses 1 of the 2 keys/);
    cli.fails('query ours.mset ada --known-key ada', /needs --format npm/);
  });
});

describe('--format', () => {
  for (const [file, format, keyType = ''] of [
    ['redis.bin', 'redis'],
    ['buckets.json', 'npm'],
    ['buckets.json.gz', 'npm'],
    ['imported.bin', 'npm'],
    ['classic.json', 'npm'],
    ['guava.bin', 'guava', '--key-type string'],
    ['spark.bin', 'spark', '--key-type string'],
  ]) {
    it(`opens ${file} in query, filter and info, and is asked for without it`, (t) => {
      const cli = workspace(t, FILES);
      const named = `${file} --format ${format}`;
      assert.equal(cli.ok(`query ${named} ${keyType} ключ😀 bob`), 'maybe\tключ😀\nno\tbob\n');
      assert.equal(cli.ok(`filter ${named} ${keyType}`, 'ada\nbob\n\nключ😀\n'), 'ada\nключ😀\n');
      const info = JSON.parse(cli.ok(`info ${named} --json`));
      assert.deepEqual([info.kind, info.count, info.keyType], [`${format}-bloom`, 2, undefined]);
      cli.fails(
        `query ${file} ada`,
        new RegExp(`${file}: it looks like .*; give --format ${format}`),
      );
    });
  }

  it('takes integers, passes over records with no key, and names any other key', (t) => {
    const cli = workspace(t, FILES);
    const named = 'ids.bin --format spark --key-type long';
    const table = 'id,name\n7,ada\n,nobody\n8,bob\n-9,grace\n';
    assert.equal(cli.ok(`filter ${named} --column id`, table), 'id,name\n7,ada\n-9,grace\n');
    cli.fails(`filter ${named}`, /"seven": a key must be an integer.*--key-type/, '7\nseven\n');
    cli.fails(`query ${named}`, /"seven": a key must be an integer/, '7\nseven\n');
    assert.match(cli.ok(`info ${named}`), /keyType +"long"/);
  });

  it('does not parse a large file only to advise on it', (t) => {
    const cli = workspace(t, { 'large.json': buckets.padEnd(2 ** 24 + 1) });
    cli.fails('query large.json ada', /not a maybeset file.*or give --format for/);
    assert.equal(cli.ok('query large.json --format npm ada'), 'maybe\tada\n');
  });

  it('says what is wrong with the options or the file', (t) => {
    const cli = workspace(t, FILES);
    for (const [args, message] of [
      ['guava.bin --format guava', /--key-type must be .* does not record it/],
      ['guava.bin --format guava --key-type float', /'string', 'long', 'int' or 'bytes'/],
      ['guava.bin --format spark --key-type long', /give --format guava/],
      ['redis.bin --format redis --key-type long', /only for --format guava or spark/],
      ['redis.bin --format toString', /one of redis, npm, guava, spark/],
      ['ours.mset --format redis', /drop --format/],
      ['page.html --format npm', /not whole JSON/],
      ['page.html', /not a maybeset file.*--format/],
      ['http://127.0.0.1:1/redis.bin --format redis', /needs a file/],
    ]) {
      cli.fails(`query ${args} ada`, message);
    }
  });
});
