import PeerFilter from 'bloom-filter';
import bloomFilters from 'bloom-filters';
import { BloomFilter } from 'bloomfilter';
import {
  BitcoinBloomFilter,
  GuavaBloomFilter,
  importFilter,
  RedisBloomFilter,
  SparkBloomFilter,
} from 'maybeset';
import { downloadBytes } from '../../scripts/lib/bundle.js';
import { figure, heading, speedup } from '../lib/report.js';
import { race } from '../lib/timing.js';
import { parsed, queriesFor, urls } from '../lib/urls.js';

heading('Guava, Spark and Redis: 1M URLs of 60 characters at 1%, half of the queries present');
const members = urls(1_000_000, 1);
const queries = queriesFor(members);
const capacity = members.length;
for (const filter of [
  new GuavaBloomFilter({ capacity, keyType: 'string' }),
  new SparkBloomFilter({ capacity, keyType: 'string' }),
  new RedisBloomFilter({ capacity }),
]) {
  filter.addMany(members);
  const contenders = {
    has: () => queries.filter((url) => filter.has(url)),
    hasMany: () => filter.hasMany(queries),
  };
  for (const [method, time] of Object.entries(race(contenders, queries.length))) {
    figure(`${filter.constructor.name} ${method}`, time, 'ns');
  }
}

heading('Imported from bloomfilter: the same URLs, and then with a Cyrillic word in each');
for (const [label, word] of Object.entries({ has: '', 'has, not ASCII': 'ключ' })) {
  const peer = BloomFilter.withTargetError(capacity, 0.01);
  for (const url of members) peer.add(url + word);
  const filter = importFilter(peer.toJSON());
  const asked = parsed(queries.map((url) => url + word));
  const { has, test } = race(
    {
      has: () => asked.filter((url) => filter.has(url)),
      test: () => asked.filter((url) => peer.test(url)),
    },
    asked.length,
  );
  speedup(label, has, 'bloomfilter', test, 1);
}

heading('Imported from bloom-filters: 2,000 of those URLs at 1%, half of the queries present');
const few = members.slice(0, 2000);
const fewQueries = queriesFor(few);
/** Alone, a round of ours would be too short to time. */
const REPEATS = 100;
const repeated = Array(REPEATS).fill(fewQueries).flat();
for (const peer of [
  bloomFilters.BloomFilter.create(few.length, 0.01),
  bloomFilters.CountingBloomFilter.create(few.length, 0.01),
  bloomFilters.PartitionedBloomFilter.create(few.length, 0.01),
  bloomFilters.ScalableBloomFilter.create(few.length / 10, 0.01),
]) {
  for (const url of few) peer.add(url);
  const filter = importFilter(peer.saveAsJSON(), { knownKeys: few });
  const { ours, theirs } = race(
    {
      ours: () => repeated.filter((url) => filter.has(url)),
      theirs: () => fewQueries.filter((url) => peer.has(url)),
    },
    fewQueries.length,
  );
  speedup(`${peer.constructor.name} has`, ours / REPEATS, 'bloom-filters', theirs, 30);
}

heading('Bitcoin: 10,000 keys of 20 bytes at 0.1%, half of the queries present');
const hashes = Array.from({ length: 20_000 }, (_, i) => Buffer.from(`${i}`.padStart(20)));
const ours = new BitcoinBloomFilter({ capacity: 10_000, falsePositiveRate: 0.001 });
const peer = PeerFilter.create(10_000, 0.001);
for (const hash of hashes.slice(0, 10_000)) {
  ours.add(hash);
  peer.insert(hash);
}
const { has, contains } = race(
  {
    has: () => hashes.filter((hash) => ours.has(hash)),
    contains: () => hashes.filter((hash) => peer.contains(hash)),
  },
  hashes.length,
);
speedup('BitcoinBloomFilter has', has, 'bloom-filter', contains);

heading('Download: bundled, minified and gzipped, wasm included');
for (const { name } of [
  GuavaBloomFilter,
  SparkBloomFilter,
  BitcoinBloomFilter,
  RedisBloomFilter,
  importFilter,
]) {
  figure(name, downloadBytes(`export { ${name} } from 'maybeset'`), 'bytes', { atMost: 30_000 });
}
