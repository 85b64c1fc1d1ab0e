// The manifest and the buckets of a published folder. docs/formats/blocklist.md specifies them.

import { MaybesetError } from '../core/errors.js';
import { TextDecoder, TextEncoder } from '../core/text.js';

export const MANIFEST_FILE = 'manifest.json';
export const HASH_BYTES = 32;
const FORMAT = 1;
const MAX_PREFIX_BITS = 16;
/** A bucket hides a URL among this many entries on average, or more. */
const LEAST_MEAN_BUCKET = 256;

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

const shortened = (hash: string): string => hash.slice(0, 16);
export const baseFile = (hash: string): string => `base-${shortened(hash)}.mset`;
export const patchFile = (hash: string): string => `patch-${shortened(hash)}.mset`;
export const keysFile = (baseHash: string): string => `keys-${shortened(baseHash)}.bin`;
export const bucketFolder = (hash: string): string => `buckets-${shortened(hash)}`;

export function bucketFile({ buckets }: Pick<Manifest, 'buckets'>, prefix: number): string {
  return `${bucketFolder(buckets)}/${prefix.toString(16).padStart(4, '0')}.bin`;
}

export function prefixBitsFor(entries: number): number {
  const bits = 31 - Math.clz32(Math.floor(entries / LEAST_MEAN_BUCKET));
  return Math.min(Math.max(bits, 0), MAX_PREFIX_BITS);
}

/** The number of the bucket that `hash`, in hexadecimal, belongs in. */
export function prefixOf(hash: string, prefixBits: number): number {
  return Number.parseInt(hash.slice(0, 4), 16) >> (MAX_PREFIX_BITS - prefixBits);
}

/** The names of entries, from the lines that Rust hands over. Buckets hold their hashes. */
export function splitNames(lines: Uint8Array): string[] {
  return new TextDecoder().decode(lines).split('\n').slice(0, -1);
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The SHA-256 of `parts`, end to end, in hexadecimal. */
export async function sha256(...parts: (string | Uint8Array)[]): Promise<string> {
  const bytes = await new Blob(parts as BlobPart[]).arrayBuffer();
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}

/** Ends a bucket, and ties it to its version and its place: no other bucket can pass for it. */
export function bucketSeal(
  { buckets, prefixBits }: Pick<Manifest, 'buckets' | 'prefixBits'>,
  prefix: number,
  hashes: Uint8Array,
): Promise<string> {
  return sha256(`${buckets} ${prefixBits} ${prefix} `, hashes);
}

/** A damaged version number would otherwise make every later update look older. */
function checksumOf({ version, base, patch, buckets, prefixBits }: Manifest): Promise<string> {
  return sha256(`${version} ${base} ${patch} ${buckets} ${prefixBits}`);
}

/** `extra` holds fields that only the publisher reads. */
export async function writeManifest(manifest: Manifest, extra: object): Promise<Uint8Array> {
  const fields = { maybeset: FORMAT, ...manifest, checksum: await checksumOf(manifest), ...extra };
  return new TextEncoder().encode(`${JSON.stringify(fields, null, 2)}\n`);
}

export async function readManifest(bytes: Uint8Array): Promise<Manifest> {
  let fields: Manifest & { maybeset: number; checksum: string };
  try {
    fields = Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw damaged(MANIFEST_FILE);
  }
  const { maybeset, checksum, version, base, patch, buckets, prefixBits } = fields;
  if (Number.isInteger(maybeset) && maybeset > FORMAT) {
    const message = `the list has the unknown format ${maybeset}; upgrade maybeset`;
    throw new MaybesetError('UNSUPPORTED_VERSION', message);
  }
  const isHash = (hash: unknown) => typeof hash === 'string' && /^[\da-f]{64}$/.test(hash);
  const isWithin = (n: number, most: number) => Number.isInteger(n) && n >= 0 && n <= most;
  const isValid =
    maybeset === FORMAT &&
    isWithin(version, 8.64e15) &&
    isWithin(prefixBits, MAX_PREFIX_BITS) &&
    [base, buckets, patch === null ? base : patch].every(isHash);
  if (!isValid || checksum !== (await checksumOf(fields))) throw damaged(MANIFEST_FILE);
  return fields;
}

export function damaged(file: string): MaybesetError {
  const message = `${file} is damaged, or is not from a maybeset blocklist; check the address`;
  return new MaybesetError('CORRUPT_DATA', message);
}
