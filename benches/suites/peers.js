// Also writes build/peers.svg, the chart in the README. It builds the Python package, so it needs Rust.

import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { BloomFilter as Peer } from 'bloomfilter';
import { root } from '../../scripts/lib/shell.js';
import { plotPeers } from '../lib/peers-plot.js';
import { measureInPython } from '../lib/python.js';
import { figure, heading } from '../lib/report.js';
import { measure } from '../races/static.js';

const KEYS = 1_000_000;
const cores = Math.min(availableParallelism(), 4);
const node = measure(KEYS);
const { query, bits } = measureInPython().large;

/**
 * @param {string} label
 * @param {number | undefined} bitsPerKey
 * @param {number | undefined} nanoseconds
 */
const row = (label, bitsPerKey = Number.NaN, nanoseconds = Number.NaN) => ({
  label,
  isOurs: label.includes('Filter'),
  kilobytes: (bitsPerKey * KEYS) / 8000,
  millionsPerSecond: 1000 / nanoseconds,
});
// Its bit array alone: the JSON that it saves is larger.
const peerBits = (8 * Peer.withTargetError(KEYS, 0.01).buckets.byteLength) / KEYS;
const groups = {
  [`Node ${Number.parseInt(process.versions.node, 10)}`]: [
    row('StaticFilter, a batch', bits.StaticFilter, node.hasMany),
    row('StaticFilter', bits.StaticFilter, node.has),
    row('BloomFilter', bits.BloomFilter, node.bloomHas),
    row('npm bloomfilter', peerBits, node.peerTest),
  ],
  Python: [
    row(`StaticFilter, a column (${cores} cores)`, bits.StaticFilter, query['an Arrow column']),
    row('StaticFilter', bits.StaticFilter, query.StaticFilter),
    row('BloomFilter', bits.BloomFilter, query.BloomFilter),
    row('PyPI abloom', bits.abloom, query.abloom),
  ],
};

for (const [platform, rows] of Object.entries(groups)) {
  heading(`${platform}: 1M URLs at 1%`);
  for (const { label, kilobytes, millionsPerSecond } of rows) {
    figure(label, millionsPerSecond, 'million a second', { beside: `${kilobytes.toFixed(0)} KB` });
  }
}
mkdirSync(join(root, 'build'), { recursive: true });
writeFileSync(join(root, 'build/peers.svg'), plotPeers(groups));
