export * from './bitcoin-bloom-filter.js';
export type { ForeignFilter, ForeignFilterInfo, ForeignFilterOptions } from './foreign-filter.js';
export * from './guava-bloom-filter.js';
export type {
  JavaBloomFilter,
  JavaBloomFilterInfo,
  JavaBloomFilterOptions,
  KeyType,
  KeyTypeOptions,
  TypedFetch,
  TypedFromBytes,
} from './java-bloom-filter.js';
export * from './npm/import-filter.js';
export type { ImportedFilter, ImportedFilterInfo } from './npm/imported-filter.js';
export type { FilterOrigin } from './npm/json.js';
export type { RedisChunk } from './redis/chunks.js';
export * from './redis/redis-bloom-filter.js';
export * from './spark-bloom-filter.js';
