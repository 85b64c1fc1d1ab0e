// The limits that TypeScript knows are those that Rust applies.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BloomFilter, LineFilterStream, StaticFilter } from 'maybeset';
import { sizeInWords } from '../../pkg/dist/esm/core/errors.js';
import * as limits from '../../pkg/dist/esm/core/limits.js';
import { ShardSplitter } from '../../pkg/dist/esm/shards/splitter.js';
import { failure, range } from './support/helpers.js';

const refusedAt = (limit) => (error) => error.values.expected === sizeInWords(limit);

it('MAX_FILE_BYTES', () => {
  assert.throws(() => new BloomFilter({ capacity: 4e9 }), refusedAt(limits.MAX_FILE_BYTES));
});

it('MAX_METADATA_BYTES', () => {
  // TypeScript counts its characters, so only Rust finds this too long.
  const metadata = 'é'.repeat(limits.MAX_METADATA_BYTES);
  assert.throws(() => StaticFilter.build([], { metadata }), refusedAt(limits.MAX_METADATA_BYTES));
});

it('MAX_KEY_BYTES, which is also the longest record', async () => {
  const line = new Blob(['k'.repeat(limits.MAX_KEY_BYTES + 1)]).stream();
  const filtered = line.pipeThrough(new LineFilterStream(StaticFilter.build([])));
  await assert.rejects(new Response(filtered).text(), refusedAt(limits.MAX_KEY_BYTES));
});

it('MAX_SHARDS', () => {
  new ShardSplitter(limits.MAX_SHARDS, 0n).free();
  assert.throws(() => new ShardSplitter(limits.MAX_SHARDS + 1, 0n), failure('INVALID_OPTION'));
});

it('BATCH_KEYS, from which the address of the answers follows', () => {
  const keys = range(limits.BATCH_KEYS);
  assert.ok(StaticFilter.build(keys).hasMany(keys).every(Boolean));
});
