// The options that every publisher takes: where the folder is, and who signs it.

import type { Wording } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { MAX_SIGNATURES } from '../published/manifest.js';
import { quotedError } from './messages.js';
import { isPrivate, isPublished } from './names.js';
import { checkHasNoPrivateKey, type Signer, signerOf } from './private-key.js';
import { checkIsFolder, DiskStore } from './stores/disk.js';
import type { Store } from './stores/store.js';

export const FOLDER_OPTIONS: readonly string[] = [
  'out',
  'sign',
  'unsigned',
  'first',
  'expires',
  'failClosed',
  'folderName',
  'allowShrink',
];

/** The options that every publisher takes. */
export interface FolderOptions {
  /** The folder to serve: a path, or `s3://BUCKET/PREFIX`. */
  out: string;
  /** The path or the text of a private key from `maybeset keygen`, or up to four while keys change. */
  sign?: string | readonly string[] | undefined;
  /** With `true`, a folder that was signed may be published without `sign`. */
  unsigned?: boolean | undefined;
  /**
   * With `true`, the run starts afresh, and keeps none of the folder's settings. The first run to S3
   * needs it, and so does a run with no key that signed the folder.
   */
  first?: boolean | undefined;
  /**
   * How long until clients report this version as stale: milliseconds, or text such as `'12h'`. The
   * default is `'7d'`, except that a fail-closed folder keeps its last setting.
   */
  expires?: number | string | undefined;
  /** With `true`, clients throw `EXPIRED` once it has expired. It stays as it was if left out. */
  failClosed?: boolean | undefined;
  /**
   * The name by which clients tell it from other folders that the same key signs. It stays as it was if left
   * out, and for a new folder is the last segment of `out`.
   */
  folderName?: string | undefined;
  /** With `true`, the set, or a feed of a blocklist, may be under half its previous size. */
  allowShrink?: boolean | undefined;
}

export const isS3 = (out: string): boolean => /^s3:\/\//i.test(out);

/** @internal */
export async function signersOf(options: FolderOptions): Promise<Signer[]> {
  const { sign, unsigned } = options;
  const keys = [sign ?? []].flat();
  if (keys.every((key) => key === '')) {
    // A variable that was not set must not publish an unsigned folder.
    if (!('sign' in options) || unsigned === true) return [];
    const wording: Wording = (name, nameOf) =>
      `${name} is empty; give a private key, or ${nameOf('unsigned')} to publish without one`;
    throw quotedError('INVALID_OPTION', 'sign', wording);
  }
  if (unsigned || keys.length > MAX_SIGNATURES) {
    const wording: Wording = (name, nameOf) =>
      `give ${name} one to ${MAX_SIGNATURES} keys, and not together with ${nameOf('unsigned')}`;
    throw quotedError('INVALID_OPTION', 'sign', wording);
  }
  return Promise.all(keys.map(signerOf));
}

/** @internal */
export async function storeAt(out: string, signers: Signer[]): Promise<Store> {
  if (typeof out !== 'string')
    throw invalidOption('out', 'the path of a folder, or s3://BUCKET/PREFIX', out);
  if (!isS3(out)) {
    checkIsFolder(out, '; give a path, or s3://BUCKET/PREFIX');
    await checkHasNoPrivateKey(out, (name) => isPublished(name) || isPrivate(name));
    return new DiskStore(out);
  }
  if (signers.length === 0) {
    const wording = (name: string) =>
      `${out}: publishing to S3 needs ${name}, whose key encrypts the state`;
    throw quotedError('INVALID_OPTION', 'sign', wording);
  }
  // Its libraries are loaded only here.
  const { S3Store } = await import('./stores/s3.js');
  return new S3Store(out);
}
