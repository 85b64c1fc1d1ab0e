import { MaybesetError, optionError } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import type { Cache } from './cache.js';
import { type Manifest, refusal } from './manifest.js';
import type { Wanted } from './reader.js';
import type { Source } from './source.js';
import { isUnavailable } from './web.js';

/** A server may compress a file that does not shrink, and declare the longer length. */
const SLACK_BYTES = 1024;

/** What `bytes` hold, or `undefined` if they are not the file that was wanted. */
export type Check<Value> = (bytes: Uint8Array) => Promise<Value | undefined>;

/** A published folder, as a client reads it. */
export interface Folder {
  source: Source;
  /** With none, signatures are not checked. */
  keys: CryptoKey[];
  /** The name that its manifest must have, if it has one. */
  name: string | undefined;
  /** The option `cacheDir`. */
  disk: Cache | undefined;
}

/** Reads a file that the manifest vouches for. If that fails, it tries once more past any cache. */
export function readChecked<Value>(
  { source, keys }: Folder,
  wanted: Wanted,
  check: Check<Value>,
): Promise<Value> {
  const limit = Math.min(Math.ceil(1.1 * wanted.limit) + SLACK_BYTES, MAX_FILE_BYTES);
  const attempt = async (uncached: boolean | undefined): Promise<Value> => {
    const bytes = await source.read({ ...wanted, limit, uncached }).catch(unlessTooLarge);
    const value = bytes && (await check(bytes));
    if (value) return value;
    throw refusal(wanted.file, keys, bytes);
  };
  return attempt(wanted.uncached).catch((error) =>
    isUnavailable(error) ? Promise.reject(error) : attempt(true),
  );
}

/** A file that is longer than the manifest says is just a wrong one. */
function unlessTooLarge(error: MaybesetError): undefined {
  if (error.code !== 'TOO_LARGE') throw error;
}

/**
 * Refuses another folder's manifest, which the same key may have signed. One with no name may be of
 * any folder, so it will do only until a named one has been `held`.
 */
export function checkName({ name }: Folder, { folderName }: Manifest, held?: Manifest): void {
  if (name === undefined || folderName === name) return;
  if (folderName !== undefined) {
    const [found, expected] = [folderName, name].map((each) => JSON.stringify(each));
    const wording = (option: string) =>
      `the folder is named ${found}, not ${expected}; if it is the one you want, give that as ${option}`;
    throw optionError('UNTRUSTED', 'folderName', wording);
  }
  if (held?.folderName) {
    throw new MaybesetError('UNTRUSTED', `the folder was named "${name}", and now has no name`);
  }
}
