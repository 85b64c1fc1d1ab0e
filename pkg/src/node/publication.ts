// Replacing the version in a published folder. Every other file has a new name, and the manifest is
// replaced last and atomically, so at every moment the folder holds one whole version.

import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Wording } from '../core/errors.js';
import { isBelievable, isInFuture } from '../published/dates.js';
import {
  baseFile,
  bucketFolder,
  type Contents,
  clientOf,
  contentsId,
  DEFAULT_LIFETIME,
  FORMAT,
  MANIFEST_FILE,
  MAX_SIGNATURES,
  patchFile,
} from '../published/manifest.js';
import { SHARD_FILE, SHARD_MANIFEST_FILE } from '../shards/manifest.js';
import { hashOf } from './buckets.js';
import { lifetimeOf } from './duration.js';
import { ensureFiles, readIfPresent } from './files.js';
import { overtaken, withLock } from './lock.js';
import { quotedError, type Reporter } from './messages.js';
import { type Previous, readPrevious } from './previous.js';
import { checkHasNoPrivateKey, type Signer, signerOf } from './private-key.js';
import { replaceFile } from './replace.js';

/** A client that is this many versions behind, less one, still finds all its files. */
const VERSIONS_KEPT = 4;
const OUR_NAME = /^(?:(?:base|patch)-[\da-f]{16}\.mset|keys-[\da-f]{16}\.bin|buckets-[\da-f]{16})$/;
const NEW_KEY =
  'this key did not sign the version before; clients need its public key, and settings that you did not give, such as the rate, come from that version';

export const FOLDER_OPTIONS: readonly string[] = ['out', 'sign', 'unsigned', 'expires'];

/** The options that every publisher takes. */
export interface FolderOptions {
  /** The folder to serve. Keep it between runs. */
  out: string;
  /** The path or the text of a private key from `maybeset keygen`, or up to four while keys change. */
  sign?: string | readonly string[] | undefined;
  /** With `true`, a folder that was signed may be published without `sign`. */
  unsigned?: boolean | undefined;
  /** When clients call it stale: in milliseconds, or such as `'12h'`. The default is `'7d'`. */
  expires?: number | string | undefined;
}

/** What a publisher did. */
export interface Publication {
  /** How many keys or entries the new version has. */
  count: number;
  /** What a current client must download besides the manifest. With `'none'`, only the dates are new. */
  update: 'base' | 'patch' | 'shards' | 'none';
  /** The size of that. */
  byteLength: number;
  /** The date of the new version. */
  publishedAt: Date;
  /** When clients will call it stale. */
  expiresAt: Date;
  /** What the command line would have warned of. */
  warnings: string[];
}

/** @internal One version, ready to be written. */
export interface Release extends Pick<Publication, 'count' | 'update' | 'byteLength'> {
  contents: Contents;
  /** By name, all that it needs and that is not written yet. */
  files: [string, Uint8Array][];
  /** For the next run. */
  notes: object;
  /** Removes files of its own kind, once the manifest has been replaced. */
  tidy?(): Promise<void>;
}

/** @internal Makes the folder hold the release that `make` returns. */
export async function publishTo(
  options: FolderOptions,
  reporter: Partial<Reporter>,
  make: (previous: Previous | undefined, reporter: Reporter) => Promise<Release>,
): Promise<Publication> {
  const { out, expires = DEFAULT_LIFETIME } = options;
  const lifetime = lifetimeOf(expires);
  const signers = await signersOf(options);
  const warnings: string[] = [];
  const warn = (message: string): void => {
    warnings.push(message);
    reporter.warn?.(message);
  };

  return withLock(out, async (checkHeld) => {
    await checkHasNoPrivateKey(out, (name) => OUR_NAME.test(name) || SHARD_FILE.test(name));
    const previous = await readPrevious(out, signers);
    const wasSigned = previous?.manifest.signatures?.length;
    if (wasSigned && signers.length === 0 && options.unsigned !== true) {
      const wording: Wording = (sign, nameOf) =>
        `${out}: it is signed; give ${sign} again, or ${nameOf('unsigned')} to cut off clients that check`;
      throw quotedError('INCOMPATIBLE', 'sign', wording);
    }
    if (previous?.isTrusted === false) warn(NEW_KEY);
    const release = await make(previous, { progress() {}, ...reporter, warn });
    const { contents, files, count } = release;

    await ensureFiles(out, files);
    const version = versionAfter(previous, warn);
    const kept = keptWith(contents, previous);
    const fields = {
      version,
      expires: version + lifetime,
      ...contents,
      notes: { ...release.notes, kept },
    };
    const manifest = sealed(fields, signers);
    await checkUnchanged(out, previous);
    checkHeld();
    await replaceFile(join(out, MANIFEST_FILE), manifest);

    await removeAllBut(out, [...kept.flat(), ...files.map(([name]) => name)]);
    await release.tidy?.();
    const isSame = previous && contentsId(previous.manifest) === contentsId(contents);
    const { update, byteLength } = isSame ? { update: 'none' as const, byteLength: 0 } : release;
    const [publishedAt, expiresAt] = [new Date(version), new Date(fields.expires)];
    return { count, update, byteLength, publishedAt, expiresAt, warnings };
  });
}

/** @internal Refuses to publish `kind` where the folder's clients could not read it. */
export function checkSameClient(out: string, previous: Previous | undefined, kind: string): void {
  const isBuilt = existsSync(join(out, SHARD_MANIFEST_FILE));
  const before = isBuilt ? 'sharded' : (previous?.manifest.kind ?? kind);
  if (clientOf(before) === clientOf(kind)) return;
  const problem = `it is of the kind "${before}", whose clients cannot read "${kind}"`;
  throw quotedError('INCOMPATIBLE', 'out', (name) => `${out}: ${problem}; choose another ${name}`);
}

async function signersOf({ sign, unsigned }: FolderOptions): Promise<Signer[]> {
  if (sign === undefined) return [];
  const keys = [sign].flat();
  if (unsigned || keys.length === 0 || keys.length > MAX_SIGNATURES) {
    const wording: Wording = (name, nameOf) =>
      `give ${name} one to ${MAX_SIGNATURES} keys, and not together with ${nameOf('unsigned')}`;
    throw quotedError('INVALID_OPTION', 'sign', wording);
  }
  return Promise.all(keys.map(signerOf));
}

/** A date, so that clients follow a publisher that has lost its folder. */
function versionAfter(previous: Previous | undefined, warn: Reporter['warn']): number {
  const before = previous?.manifest.version ?? 0;
  if (isInFuture(before)) {
    warn(
      `the version before is dated ${new Date(before).toISOString()}; check this machine's clock`,
    );
  }
  return isBelievable(before) ? Math.max(Date.now(), before + 1) : Date.now();
}

function keptWith({ base, patch, buckets }: Contents, previous: Previous | undefined): string[][] {
  const own = [base && baseFile(base), patch && patchFile(patch), buckets && bucketFolder(buckets)];
  const names = own.filter((name) => name !== undefined);
  const earlier = (previous?.kept ?? [])
    // Format 1 named the publisher's keys too.
    .map((each) => each.filter((name) => !name.startsWith('keys-')))
    .filter((each) => `${each}` !== `${names}`);
  return [names, ...earlier].slice(0, VERSIONS_KEPT);
}

/** The file of a manifest that has `fields`. */
function sealed(fields: object, signers: Signer[]): Uint8Array {
  const signed = { maybeset: FORMAT, ...fields };
  const text = JSON.stringify(signed);
  const signatures = signers.map((signer) => signer.sign(text));
  return Buffer.from(`${JSON.stringify({ ...signed, checksum: hashOf(text), signatures })}\n`);
}

/** A publisher whose clock is ahead takes any lock for stale, and may have finished meanwhile. */
async function checkUnchanged(out: string, previous: Previous | undefined): Promise<void> {
  const now = await readIfPresent(join(out, MANIFEST_FILE));
  if (`${now}` !== `${previous?.bytes}`) throw overtaken(out);
}

async function removeAllBut(folder: string, kept: string[]): Promise<void> {
  for (const name of await readdir(folder)) {
    const isSpent = OUR_NAME.test(name) && !kept.includes(name);
    if (isSpent) await rm(join(folder, name), { recursive: true });
  }
}
