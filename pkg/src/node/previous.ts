// What a folder holds from the run before.

import { join } from 'node:path';
import type { MaybesetError } from '../core/errors.js';
import { MANIFEST_FILE, type Manifest, readManifest } from '../published/manifest.js';
import { importPublicKeys } from '../published/signature.js';
import { readIfPresent } from './files.js';
import { quotedError } from './messages.js';
import type { Signer } from './private-key.js';

export interface Previous {
  bytes: Buffer;
  manifest: Manifest;
  /** Whatever the run before noted, for its own kind of publisher to check. */
  notes: Record<string, unknown>;
  /** The files and folders of that version and the few before, the latest first. */
  kept: string[][];
  /** Whether its files may be part of the next version. A key must not sign a stranger's. */
  isTrusted: boolean;
}

export async function readPrevious(
  folder: string,
  signers: Signer[],
): Promise<Previous | undefined> {
  const bytes = await readIfPresent(join(folder, MANIFEST_FILE));
  if (!bytes) return undefined;
  const manifest = await readManifest(bytes, []).catch((error: MaybesetError) =>
    Promise.reject(error.code === 'CORRUPT_DATA' ? notOurs(folder) : error),
  );
  const notes = Object(manifest.notes);
  const areNames = (names: unknown) =>
    Array.isArray(names) && names.every((name) => typeof name === 'string');
  if (!Array.isArray(notes.kept) || !notes.kept.every(areNames)) throw notOurs(folder);
  const isTrusted = signers.length === 0 || (await isSignedBy(signers, bytes));
  return { bytes, manifest, notes, kept: notes.kept, isTrusted };
}

async function isSignedBy(signers: Signer[], manifest: Uint8Array): Promise<boolean> {
  const keys = await importPublicKeys(signers.map(({ publicKey }) => publicKey));
  return readManifest(manifest, keys).then(
    () => true,
    () => false,
  );
}

export function notOurs(folder: string): MaybesetError {
  const problem = `${join(folder, MANIFEST_FILE)}: it is damaged, or is not from maybeset`;
  const wording = (out: string) => `${problem}; remove it, or choose another ${out}`;
  return quotedError('INCOMPATIBLE', 'out', wording);
}
