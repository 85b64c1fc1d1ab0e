import { BloomFilter as Peer } from 'bloomfilter';
import { BloomFilter, StaticFilter } from 'maybeset';
import { downloadBytes } from '../../scripts/lib/bundle.js';
import { MODULES } from '../../scripts/modules.js';
import { figure, heading } from '../lib/report.js';
import { urls } from '../lib/urls.js';

const members = urls(1_000_000, 1);
const strangers = urls(1_000_000, 2);

/** @param {Uint8Array} answers */
const hits = (answers) => answers.reduce((sum, answer) => sum + answer, 0);

heading('Size of the file');
for (const { count, rate, atMost } of [
  { count: 1_000_000, rate: 0.01, atMost: 6.8 },
  { count: 1_000_000, rate: 0.001, atMost: 10.06 },
  { count: 10_000, rate: 0.01, atMost: 7.1 },
]) {
  /** @param {number} bytes */
  const perKey = (bytes) => (8 * bytes) / count;
  const filter = StaticFilter.build(members.slice(0, count), { falsePositiveRate: rate });
  const bloom = new BloomFilter({ capacity: count, falsePositiveRate: rate });
  const beside = [
    `measured rate ${((100 * hits(filter.hasMany(strangers))) / strangers.length).toFixed(3)}%`,
    `bound ${Math.log2(1 / rate).toFixed(2)}`,
    `BloomFilter ${perKey(bloom.toBytes().length).toFixed(2)}`,
    `bloomfilter's bare bits ${perKey(Peer.withTargetError(count, rate).buckets.byteLength).toFixed(2)}`,
  ].join('; ');
  const label = `StaticFilter, ${count.toLocaleString('en-US')} keys at ${100 * rate}%`;
  figure(label, perKey(filter.toBytes().length), 'bits a key', { atMost, beside });
}

heading('100,000 knownAbsent keys beside 100,000 members at 0.1%');
const [some, knownAbsent] = [members.slice(0, 100_000), strangers.slice(0, 100_000)];
const plain = StaticFilter.build(some, { falsePositiveRate: 0.001 });
const exact = StaticFilter.build(some, { falsePositiveRate: 0.001, knownAbsent });
const without = `${hits(plain.hasMany(knownAbsent))} without the option`;
figure('Answer "maybe"', hits(exact.hasMany(knownAbsent)), 'keys', { atMost: 0, beside: without });
const growth = 100 * (exact.toBytes().length / plain.toBytes().length - 1);
figure('The file grows by', growth, '%', { atMost: 3 });

heading('Download: bundled, minified and gzipped, wasm included');
const peerBytes = downloadBytes(`export { BloomFilter } from 'bloomfilter'`);
figure('maybeset/reader', downloadBytes(`export * from 'maybeset/reader'`), 'bytes', {
  atMost: MODULES['ribbon-reader']?.budget,
  beside: `bloomfilter ${peerBytes}`,
});
figure('BloomFilter', downloadBytes(`export { BloomFilter } from 'maybeset'`), 'bytes', {
  atMost: MODULES.bloom?.budget,
});
figure('StaticFilter', downloadBytes(`export { StaticFilter } from 'maybeset'`), 'bytes');

heading(
  `The fewest keys with which code and filter are less than bloomfilter's code and bare bits`,
);
for (const [name, entry] of [
  ['maybeset/reader', `export * from 'maybeset/reader'`],
  ['StaticFilter', `export { StaticFilter } from 'maybeset'`],
]) {
  const codeBytes = downloadBytes(`${entry}`);
  for (const falsePositiveRate of [0.01, 0.001]) {
    const ours = (/** @type {number} */ count) =>
      StaticFilter.build(members.slice(0, count), { falsePositiveRate }).toBytes().length;
    const theirs = (/** @type {number} */ count) =>
      Peer.withTargetError(count, falsePositiveRate).buckets.byteLength;
    let count = 1000;
    while (codeBytes + ours(count) >= peerBytes + theirs(count)) count += 1000;
    figure(`${name}, at ${100 * falsePositiveRate}%`, count, 'keys');
  }
}
