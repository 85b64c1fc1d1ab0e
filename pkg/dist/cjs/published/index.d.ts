export { BlocklistClient, type Lookup, type Verdict } from './blocklist/client.js';
export type { ClientInfo, ClientOptions, PublishedClient, } from './client.js';
export { FilterClient } from './filter-client.js';
export { ShardedFilter, type ShardedFilterInfo, type ShardedFilterOptions, } from './shards/sharded-filter.js';
