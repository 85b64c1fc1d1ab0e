import { type Folder } from './folder.js';
import { type BucketsRef, type Contents } from './manifest.js';
/** The lists that have the entry with this SHA-256, with `''` for those that have no name. */
export type Confirm = (hash: Uint8Array) => Promise<string[]>;
/** An entry is on a list if it has that row in either the base's buckets or their changes, and not in both. */
export declare function confirmer(folder: Folder, { buckets, changes }: Contents): Confirm;
/** Gives the content of the bucket that a hash belongs in, which `contentOf` takes from its file and checks. */
export declare function bucketReader(folder: Folder, buckets: BucketsRef, contentOf: (buckets: BucketsRef, number: number, file: Uint8Array) => Promise<Uint8Array | undefined>): (hash: Uint8Array) => Promise<Uint8Array>;
/** The first `MAX_DEPTH` bits of a hash. The first `depth` of them number its bucket. */
export declare function prefixOf([high, low]: Uint8Array): number;
export declare function isAt(hash: Uint8Array, bucket: Uint8Array, offset: number): boolean;
