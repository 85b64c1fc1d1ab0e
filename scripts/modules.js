// The WebAssembly modules of the npm package. The build compiles each row with the Cargo feature
// `module-NAME`, and tests/node/bundle.test.js holds it to its budget and prints its sizes.

/**
 * @typedef {object} Module
 * @property {string[]} classes The exports of `maybeset` that load it.
 * @property {string} [entry] Another entry point that loads it, which is measured whole.
 * @property {number} budget The bytes that each of those may cost alone, minified and gzipped: about
 *   a fifth more than it needs, or less for what pages load most: the reader and two clients.
 * @property {boolean} simd Whether it needs WebAssembly's SIMD, which older browsers lack.
 * @property {'s' | '3'} optLevel Rust's. Only a module that no page downloads is built for speed alone.
 * @property {'FastKeyBuffer' | 'KeyBuffer'} keyBuffer The plain one goes with the Cargo feature
 *   `small`. Together they save 1.6 KB, but slow down queries, and the freeing of many filters.
 */

/** @type {Module} */
const DEFAULTS = { classes: [], budget: 0, simd: false, optLevel: 's', keyBuffer: 'FastKeyBuffer' };

/** @type {Record<string, Partial<Module>>} */
const ROWS = {
  ribbon: { classes: ['StaticFilter'], budget: 29_100, simd: true },
  'ribbon-reader': { entry: 'maybeset/reader', budget: 12_000, keyBuffer: 'KeyBuffer' },
  'ribbon-values': { classes: ['ExactSet', 'StaticMap'], budget: 29_800, simd: true },
  peeling: { classes: ['BinaryFuseFilter', 'XorFilter'], budget: 22_700 },
  bloom: { classes: ['BloomFilter'], budget: 24_200 },
  'bloom-variants': { classes: ['PartitionedBloomFilter', 'ScalableBloomFilter'], budget: 28_400 },
  'bloom-blocked': { classes: ['BlockedBloomFilter'], budget: 24_000, simd: true },
  'bloom-counting': { classes: ['CountingBloomFilter', 'DeletableBloomFilter'], budget: 26_500 },
  'bloom-stream': { classes: ['InverseBloomFilter', 'StableBloomFilter'], budget: 25_000 },
  'bloom-shared': { classes: ['SharedBloomFilter'], budget: 25_600 },
  'fingerprint-buckets': { classes: ['CuckooFilter', 'DLeftCountingFilter'], budget: 29_000 },
  'fingerprint-quotient': { classes: ['QuotientFilter'], budget: 29_900 },
  'sketch-counts': { classes: ['CountMinSketch', 'HyperLogLog', 'TopK'], budget: 32_200 },
  'sketch-similarity': { classes: ['LshIndex', 'MinHash'], budget: 30_700 },
  'sketch-invertible': { classes: ['InvertibleBloomFilter'], budget: 22_900 },
  blocklist: { classes: ['UrlBlocklist'], budget: 66_400, simd: true },
  'blocklist-reader': {
    classes: ['BlocklistClient', 'canonicalizeUrl'],
    budget: 34_000,
    keyBuffer: 'KeyBuffer',
  },
  published: { classes: ['FilterClient'], budget: 20_000, keyBuffer: 'KeyBuffer' },
  seen: { classes: ['SeenSet'], budget: 67_900 },
  shards: { classes: ['ShardedFilter'], budget: 31_400, simd: true },
  // Only the command line loads it.
  records: { simd: true, optLevel: '3' },
  'records-lines': { classes: ['LineFilterStream'], budget: 15_400, simd: true },
  foreign: {
    classes: ['BitcoinBloomFilter', 'GuavaBloomFilter', 'SparkBloomFilter'],
    budget: 23_100,
  },
  'foreign-imports': { classes: ['RedisBloomFilter', 'importFilter'], budget: 36_300 },
  plan: { classes: ['plan'], budget: 27_200 },
};

/** @type {Record<string, Module>} */
export const MODULES = Object.fromEntries(
  Object.entries(ROWS).map(([name, row]) => [name, { ...DEFAULTS, ...row }]),
);
