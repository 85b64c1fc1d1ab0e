import { MaybesetError } from '../core/errors.js';
export declare const MANIFEST_FILE = "manifest.json";
export declare const FORMAT = 3;
/** Room for the longest metadata, even if every character of it is escaped. */
export declare const MAX_MANIFEST_BYTES: number;
export declare const MAX_SIGNATURES = 4;
export declare const MAX_DEPTH = 16;
export declare const DAY = 86400000;
export declare const DEFAULT_LIFETIME: number;
/** The last time that a `Date` can hold. */
export declare const MAX_TIME = 8640000000000000;
/** A file, by its SHA-256. A name never changes its content. */
export interface FileRef {
    hash: string;
    length: number;
    /** The 16 hexadecimal digits in its name. Before format 3, those were the start of the hash. */
    id?: string | undefined;
}
/** 2^`depth` files, under a tree of hashes whose root is `hash`. The longest has `length` bytes. */
export interface BucketsRef extends FileRef {
    depth: number;
}
/** What a client knows of a sharded filter before it has any shard. */
export interface ShardSummary {
    shards: number;
    /** In decimal. */
    seed: string;
    count: number;
    byteLength: number;
    falsePositiveRate: number;
    metadata?: string | undefined;
}
/** The parts of a version. Which of them it has depends on its kind. */
export interface Contents {
    kind: string;
    base?: FileRef | undefined;
    patch?: FileRef | undefined;
    buckets?: BucketsRef | undefined;
    /** The rows that have been added to `buckets` or removed from them, as buckets too. */
    changes?: BucketsRef | undefined;
    summary?: ShardSummary | undefined;
}
export interface Manifest extends Contents {
    /** The format that it was read from. */
    maybeset: number;
    /** When it was published, in milliseconds since 1970. */
    version: number;
    expires: number;
    folderName?: string | undefined;
    /** Whether clients must stop answering once it has expired. */
    failClosed?: boolean | undefined;
    /** For the publisher's next run. */
    notes?: unknown;
    checksum: string;
    signatures?: string[];
}
export declare const idOf: ({ hash, id }: FileRef) => string;
export declare const baseFile: (base: FileRef) => string;
export declare const patchFile: (patch: FileRef) => string;
export declare const bucketFolder: (buckets: FileRef) => string;
export declare function bucketFile(buckets: FileRef, number: number): string;
/** The name of the class that reads a folder of `kind`. */
export declare function clientOf(kind: string): string;
/** The error for a client that is given a folder of `kind`, which is another's. */
export declare function wrongKind(kind: string): MaybesetError;
/** Equal for two versions that give the same answers, and whose buckets are at the same addresses. */
export declare function contentsId({ base, patch, buckets, changes, summary }: Contents): string;
export declare function isWithin(number: number, most: number): boolean;
/** The text that the checksum and the signatures cover, and the fields that it holds. No others are used. */
export type SignedPart = [text: string, fields: Omit<Manifest, 'checksum'>];
/**
 * Checks and reads a manifest. If there are `keys`, one of them must have signed it. Format 1 was for
 * blocklists alone, so only their readers pass `readFormat1`.
 */
export declare function readManifest(bytes: Uint8Array, keys: CryptoKey[], readFormat1?: (fields: never) => SignedPart): Promise<Manifest>;
export declare function checkFolderName(name: string | undefined): void;
export declare function pageError(file: string): MaybesetError;
/** The error for a file whose `bytes` fail their check. Damage cannot be told from forgery. */
export declare function refusal(file: string, keys: CryptoKey[], bytes?: Uint8Array): MaybesetError;
