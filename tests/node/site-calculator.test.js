// The parts of the site's calculator that need no browser.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { MAX_FILE_BYTES, MAX_SHARDS } from '../../pkg/dist/esm/core/limits.js';
import { readCount, readRate } from '../../www/site/calculator/numbers.js';
import { LEAST_RATE, MOST_KEYS, shardsFor, sizesFor } from '../../www/site/calculator/sizes.js';
import { fileSize } from '../../www/site/shared/format.js';
import { workspace } from './support/cli.js';
import { range } from './support/helpers.js';
import { shardFiles } from './support/shards.js';

function assertReads(read, table) {
  for (const [value, ...texts] of table) {
    for (const text of texts) assert.equal(read(text), value, text);
  }
}

function assertRefuses(read, table) {
  for (const [cause, ...texts] of table) {
    for (const text of texts) assert.throws(() => read(text), cause, text);
  }
}

describe('a count', () => {
  it('is read as it was meant', () => {
    assertReads(readCount, [
      [50e6, '50000000', '50,000,000', '50.000.000', '50 000 000', '50\u202f000\u202f000'],
      [50e6, "50'000'000", '50’000’000', '50_000_000', ' 50000000\t', '5e7', '5E+7'],
      [50e6, '50M', '50m', '50 M', '50 million', '50 Millions', '50 Mio.', '50 000k', '0,05bn'],
      [50e3, '50,000', '50.000', '50k', '50 thousand', '.05M', '0.050M'],
      [1.5e9, '1.5B', '1,5 billion', '1.5G', '1,5e9', '1.500e9', '1,500.0M', '1.500,0M'],
      [4.1e6, '4.1M'],
      [1234, '1.234e3', '1,234', '1.234'],
      [1e12, '1T', '1 trillion'],
      [1, '1', '1.', '01'],
    ]);
  });

  it('is refused, with the cause, where reading it would be a guess', () => {
    assertRefuses(readCount, [
      [/could be 1,500,000,000 or 1,500,000\./, '1,500M'],
      [/could be 1,500,000 or 1,500,000,000\./, '1.500 million'],
      [/as a whole number/, '1.5', '0,1', '50,00', '1000,000', '50,00,000', '50,000.000', '5 0'],
      [/as a whole number/, '1000.0', '1,000.00', '1.2345k', '1e-1', '1..5M'],
      [/“MB” is not understood/, '50 MB'],
      [/is not understood/, '10^9', '10⁹', '0x10', '5e', '1M5', '5%', '1-2M'],
      [/does not start with a digit/, 'many', '-5', 'M', 'Infinity', ','],
      [/empty/, '', '  '],
      [/at least 1/, '0', '0k'],
    ]);
  });
});

describe('a rate', () => {
  it('is read as it was meant', () => {
    assertReads(readRate, [
      [0.001, '0.1', '0,1', '.1', ',1', '0,1 %', '0.1%', '0.100', '0.1 percent', '1e-1'],
      [0.001, '1 in 1000', '1 in 1,000', '1 in 1.000', '1/1k', '1:1000'],
      [0.00001, '0,001', '0.001'],
      [0.01125, '1,125%', '1.125 %', '1.1250', '1.125e0'],
      [LEAST_RATE, '0.0000001', '1e-7', '1 in 1 billion'],
    ]);
  });

  it('is refused, with the cause, where reading it would be a guess', () => {
    assertRefuses(readRate, [
      [/one decimal mark/, '0.0.1', '0,0.1', '1 000', '0 1'],
      [/is not understood/, '1‰', '1k', '2 in 100', '1 in'],
      [/could be/, '1 in 1,500k'],
      [/could be 1% or 1 in 1,000\./, '1,000', '1.000'],
      [/could be 12\.5% or 1 in 12,500\./, '12,500'],
      [/does not start with a digit/, '-1', '%'],
      [/empty/, ''],
    ]);
  });
});

describe('shards', () => {
  it('are offered before any static file would pass the limit', () => {
    const { estimates, sharded } = sizesFor(100e6, LEAST_RATE);
    assert.equal(sharded, undefined);
    assert.equal(estimates[0].kind, 'static');
    assert.ok(estimates[0].byteLength < MAX_FILE_BYTES);
  });

  it('take the place of the filters that one build cannot make', () => {
    const kinds = (keys) => sizesFor(keys, 0.01).estimates.map(({ kind }) => kind);
    assert.equal(kinds(100e6 + 1)[0], 'sharded');
    assert.ok(kinds(100e6 + 1).includes('bloom') && !kinds(100e6 + 1).includes('static'));
    assert.deepEqual(kinds(2e9), ['sharded']);
    assert.deepEqual(kinds(2 ** 32), ['sharded']);
  });

  it('are those of the manual, up to as many as a build takes', () => {
    const layout = ({ shards, shardBytes }) => [shards, fileSize(shardBytes)];
    assert.deepEqual(layout(shardsFor(1e9, 0.01)), [1000, '844 KB']);
    assert.deepEqual(layout(shardsFor(MOST_KEYS, 0.01)), [MAX_SHARDS, '8.44 MB']);
  });

  it('are within 1% of the size that the command writes', (t) => {
    const [keys, rate] = [1_200_000, 1e-7];
    const { shards, shardBytes, byteLength } = shardsFor(keys, rate);
    const cli = workspace(t, { 'keys.txt': range(keys).join('\n') });
    cli.ok(`build keys.txt --shards ${shards} --rate ${rate} -o folder`);

    const files = shardFiles(cli.path('folder'));
    const sizeOf = (name) => statSync(join(cli.path('folder'), name)).size;
    const total = [...files, 'manifest.mset'].reduce((sum, name) => sum + sizeOf(name), 0);
    assert.equal(files.length, 2);
    assert.ok(Math.abs(sizeOf(files[0]) / shardBytes - 1) < 0.01);
    assert.ok(Math.abs(total / byteLength - 1) < 0.01);
  });
});
