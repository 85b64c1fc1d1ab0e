// The registry of kinds: every class that a `.mset` file can hold, with its types. What is exported
// here is public, and `load` and the command line find it by the kind that it is bound to.

export * from './blocklist/url-blocklist.js';
export * from './bloom/blocked-bloom-filter.js';
export * from './bloom/bloom-filter.js';
export * from './bloom/counting-bloom-filter.js';
export * from './bloom/deletable-bloom-filter.js';
export * from './bloom/inverse-bloom-filter.js';
export * from './bloom/partitioned-bloom-filter.js';
export * from './bloom/scalable-bloom-filter.js';
export * from './bloom/shared-bloom-filter.js';
export * from './bloom/stable-bloom-filter.js';
export * from './fingerprint/cuckoo-filter.js';
export * from './fingerprint/d-left-counting-filter.js';
export * from './fingerprint/quotient-filter.js';
export * from './peeling/binary-fuse-filter.js';
export * from './peeling/xor-filter.js';
export * from './ribbon/exact-set.js';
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
export * from './seen/seen-set.js';
export * from './sketch/count-min-sketch.js';
export * from './sketch/hyperloglog.js';
export * from './sketch/invertible-bloom-filter.js';
export * from './sketch/lsh-index.js';
export * from './sketch/minhash.js';
export * from './sketch/top-k.js';
