// Errors about a missing or conflicting option name that option.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { LineFilterStream, RedisBloomFilter, StaticFilter, UrlBlocklist } from 'maybeset';
import { publish } from 'maybeset/node';

const CALLS = {
  knownAbsent: () => StaticFilter.build(['a'], { knownAbsent: ['b'] }).createPatch(['a'], ['c']),
  allow: () => UrlBlocklist.build(['a.example'], { allow: ['b.example'] }).createPatch([], []),
  lossy: () => new LineFilterStream(StaticFilter.build([]), { invert: true }),
  expansion: () => new RedisBloomFilter({ capacity: 1, nonScaling: true, expansion: 2 }),
  out: () => publish(['a'], { out: '' }),
};

for (const [option, call] of Object.entries(CALLS)) {
  it(`an error names ${option}`, () =>
    assert.rejects(async () => call(), { code: 'INVALID_OPTION', option }));
}
