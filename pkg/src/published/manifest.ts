// The manifest of a published folder, which docs/formats/published.md specifies.

import { MaybesetError, optionError } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { invalidOption } from '../core/options.js';
import { decode, TextDecoder } from '../core/text.js';
import { sha256 } from './digest.js';
import { isSigned } from './signature.js';

export const MANIFEST_FILE = 'manifest.json';
export const FORMAT = 3;
/** Room for the longest metadata, even if every character of it is escaped. */
export const MAX_MANIFEST_BYTES: number = 2 ** 20;
export const MAX_SIGNATURES = 4;
export const MAX_DEPTH = 16;
export const DAY = 86_400_000;
export const DEFAULT_LIFETIME: number = 7 * DAY;
/** The last time that a `Date` can hold. */
export const MAX_TIME = 8.64e15;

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

export const idOf = ({ hash, id }: FileRef): string => id ?? hash.slice(0, 16);
export const baseFile = (base: FileRef): string => `base-${idOf(base)}.mset`;
export const patchFile = (patch: FileRef): string => `patch-${idOf(patch)}.mset`;
export const bucketFolder = (buckets: FileRef): string => `buckets-${idOf(buckets)}`;

export function bucketFile(buckets: FileRef, number: number): string {
  return `${bucketFolder(buckets)}/${number.toString(16).padStart(4, '0')}.bin`;
}

/** The name of the class that reads a folder of `kind`. */
export function clientOf(kind: string): string {
  if (kind === 'url-blocklist') return 'BlocklistClient';
  return kind === 'sharded' ? 'ShardedFilter' : 'FilterClient';
}

/** The error for a client that is given a folder of `kind`, which is another's. */
export function wrongKind(kind: string): MaybesetError {
  return new MaybesetError(
    'WRONG_KIND',
    `the folder is of another kind, "${kind}"; use ${clientOf(kind)}`,
  );
}

/** Equal for two versions that give the same answers, and whose buckets are at the same addresses. */
export function contentsId({ base, patch, buckets, changes, summary }: Contents): string {
  return JSON.stringify([base?.hash, patch?.hash, buckets, changes, summary]);
}

export function isWithin(number: number, most: number): boolean {
  return Number.isInteger(number) && number >= 0 && number <= most;
}

/** The text that the checksum and the signatures cover, and the fields that it holds. No others are used. */
export type SignedPart = [text: string, fields: Omit<Manifest, 'checksum'>];

/**
 * Checks and reads a manifest. If there are `keys`, one of them must have signed it. Format 1 was for
 * blocklists alone, so only their readers pass `readFormat1`.
 */
export async function readManifest(
  bytes: Uint8Array,
  keys: CryptoKey[],
  readFormat1: (fields: never) => SignedPart = () => {
    throw wrongKind('url-blocklist');
  },
): Promise<Manifest> {
  try {
    const whole = new TextDecoder().decode(bytes);
    const { checksum, signatures = [], ...fields } = JSON.parse(whole);
    const { maybeset: format } = fields;
    if (Number.isInteger(format) && format > FORMAT) {
      const message = `the folder has the unknown format ${format}; upgrade maybeset`;
      throw new MaybesetError('UNSUPPORTED_VERSION', message);
    }
    const [text, signed] = format === 1 ? readFormat1(fields as never) : signedPart(whole, fields);
    const manifest = { ...signed, checksum, signatures };
    const isTrusted =
      keys.length === 0 || (await isSigned(text, signatures.slice(0, MAX_SIGNATURES), keys));
    if (isTrusted && isValid(manifest) && checksum === (await sha256(text))) return manifest;
  } catch (error) {
    // Any other error comes of text that is not JSON, or of a field of the wrong type.
    if (error instanceof MaybesetError) throw error;
  }
  throw refusal(MANIFEST_FILE, keys, bytes);
}

function signedPart(whole: string, fields: Manifest): SignedPart {
  if (fields.maybeset === 2) return [JSON.stringify(fields), fields];
  const text = whole.slice(0, whole.lastIndexOf(',"checksum":'));
  return [text, JSON.parse(`${text}}`)];
}

function isValid(manifest: Manifest): boolean {
  const { maybeset, kind, version, expires, base, patch, buckets, changes } = manifest;
  const { folderName = '', failClosed = false } = manifest;
  const isRef = (ref: FileRef | undefined) =>
    ref === undefined ||
    (ref.hash.match(/^[\da-f]{64}$/) &&
      idOf(ref).match(/^[\da-f]{16}$/) &&
      isWithin(ref.length, MAX_FILE_BYTES));
  return (
    [1, 2, FORMAT].includes(maybeset) &&
    kind.match(/^[a-z-]{1,32}$/) !== null &&
    typeof folderName === 'string' &&
    typeof failClosed === 'boolean' &&
    [version, expires].every((time) => isWithin(time, MAX_TIME)) &&
    [base, patch, buckets, changes].every(isRef) &&
    [buckets, changes].every((each) => !each || isWithin(each.depth, MAX_DEPTH))
  );
}

export function checkFolderName(name: string | undefined): void {
  if (name === undefined || (name && typeof name === 'string')) return;
  throw invalidOption('folderName', 'a string with text', name);
}

export function pageError(file: string): MaybesetError {
  const message = `a web page came in place of ${file}; check the address, or sign in to the network`;
  return new MaybesetError('CORRUPT_DATA', message);
}

/** The error for a file whose `bytes` fail their check. Damage cannot be told from forgery. */
export function refusal(file: string, keys: CryptoKey[], bytes?: Uint8Array): MaybesetError {
  if (/^\s*<[!?a-z]/i.test(decode(bytes?.subarray(0, 1000)))) return pageError(file);
  const unsigned = (key: string) =>
    `${file} is not signed with ${key}; check the address and the key`;
  if (keys.length > 0) return optionError('UNTRUSTED', 'publicKey', unsigned);
  const message = `${file} is damaged, or is not from maybeset; check the address`;
  return new MaybesetError('CORRUPT_DATA', message);
}
