// The registry of kinds: every class that a `.mset` file can hold, with its types. What is exported
// here is public, and `load` and the command line find it by the kind that it is bound to.

export {
  UrlBlocklist,
  type UrlBlocklistOptions,
  type UrlPatchOptions,
} from './blocklist/url-blocklist.js';
export { BlockedBloomFilter, type BlockedBloomFilterInfo } from './bloom/blocked-bloom-filter.js';
export { type BitSimilarity, BloomFilter, type BloomShapeOptions } from './bloom/bloom-filter.js';
export { CountingBloomFilter } from './bloom/counting-bloom-filter.js';
export { DeletableBloomFilter } from './bloom/deletable-bloom-filter.js';
export { InverseBloomFilter, type InverseBloomFilterInfo } from './bloom/inverse-bloom-filter.js';
export { PartitionedBloomFilter } from './bloom/partitioned-bloom-filter.js';
export {
  ScalableBloomFilter,
  type ScalableBloomFilterInfo,
} from './bloom/scalable-bloom-filter.js';
export { SharedBloomFilter } from './bloom/shared-bloom-filter.js';
export { StableBloomFilter } from './bloom/stable-bloom-filter.js';
export {
  CuckooFilter,
  type CuckooFilterInfo,
  type CuckooFilterOptions,
} from './fingerprint/cuckoo-filter.js';
export { DLeftCountingFilter } from './fingerprint/d-left-counting-filter.js';
export {
  QuotientFilter,
  type QuotientFilterInfo,
  type QuotientFilterOptions,
} from './fingerprint/quotient-filter.js';
export { BinaryFuseFilter } from './peeling/binary-fuse-filter.js';
export { XorFilter } from './peeling/xor-filter.js';
export { ExactSet } from './ribbon/exact-set.js';
export {
  type PatchOptions,
  StaticFilter,
  type StaticFilterBuilder,
} from './ribbon/static-filter.js';
export {
  StaticMap,
  type StaticMapBuilder,
  type StaticMapInfo,
  type StaticMapOptions,
} from './ribbon/static-map.js';
export { SeenSet, type SeenSetInfo } from './seen/seen-set.js';
export {
  CountMinSketch,
  type CountMinSketchInfo,
  type CountMinSketchOptions,
} from './sketch/count-min-sketch.js';
export {
  HyperLogLog,
  type HyperLogLogInfo,
  type HyperLogLogOptions,
} from './sketch/hyperloglog.js';
export {
  type Difference,
  InvertibleBloomFilter,
  type InvertibleBloomFilterInfo,
  type InvertibleBloomFilterOptions,
} from './sketch/invertible-bloom-filter.js';
export {
  type Indexable,
  LshIndex,
  type LshIndexInfo,
  type LshIndexOptions,
} from './sketch/lsh-index.js';
export { MinHash, type MinHashInfo, type MinHashOptions } from './sketch/minhash.js';
export { type RankedKey, TopK, type TopKInfo, type TopKOptions } from './sketch/top-k.js';
