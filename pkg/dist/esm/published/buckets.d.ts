import { LruCache } from './lru-cache.js';
import type { BucketsRef } from './manifest.js';
/** The content of the file of bucket `number`, if its proof leads to the root. A publisher has a faster `hashOf`. */
export declare function provenContent({ hash: root, depth }: BucketsRef, number: number, file: Uint8Array, hashOf?: (content: string | Uint8Array) => string | Promise<string>): Promise<Uint8Array | undefined>;
/** Keeps the most recently used buckets in memory. */
export declare function bucketCache(timeout: number, load: (number: number) => Promise<Uint8Array>): LruCache<Uint8Array>;
