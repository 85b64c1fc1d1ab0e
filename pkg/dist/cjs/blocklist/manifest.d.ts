import { MaybesetError } from '../core/errors.js';
export declare const MANIFEST_FILE = "manifest.json";
export declare const HASH_BYTES = 32;
/** Files are named by their SHA-256, so a name never changes its content. */
export interface Manifest {
    /** When it was published, in milliseconds since 1970; always above the one before. */
    version: number;
    base: string;
    patch: string | null;
    /** The SHA-256 of all the buckets' hashes. */
    buckets: string;
    prefixBits: number;
}
export declare const baseFile: (hash: string) => string;
export declare const patchFile: (hash: string) => string;
export declare const keysFile: (baseHash: string) => string;
export declare const bucketFolder: (hash: string) => string;
export declare function bucketFile({ buckets }: Pick<Manifest, 'buckets'>, prefix: number): string;
export declare function prefixBitsFor(entries: number): number;
/** The number of the bucket that `hash`, in hexadecimal, belongs in. */
export declare function prefixOf(hash: string, prefixBits: number): number;
/** The names of entries, from the lines that Rust hands over. Buckets hold their hashes. */
export declare function splitNames(lines: Uint8Array): string[];
export declare function toHex(bytes: Uint8Array): string;
/** The SHA-256 of `parts`, end to end, in hexadecimal. */
export declare function sha256(...parts: (string | Uint8Array)[]): Promise<string>;
/** Ends a bucket, and ties it to its version and its place: no other bucket can pass for it. */
export declare function bucketSeal({ buckets, prefixBits }: Pick<Manifest, 'buckets' | 'prefixBits'>, prefix: number, hashes: Uint8Array): Promise<string>;
/** `extra` holds fields that only the publisher reads. */
export declare function writeManifest(manifest: Manifest, extra: object): Promise<Uint8Array>;
export declare function readManifest(bytes: Uint8Array): Promise<Manifest>;
export declare function damaged(file: string): MaybesetError;
