// What a run may take from the version that is already in the folder.

import type { MaybesetError, Wording } from '../core/errors.js';
import { decode } from '../core/text.js';
import { readAnyManifest } from '../published/blocklist/format-1.js';
import { FORMAT, MANIFEST_FILE, type Manifest } from '../published/manifest.js';
import { importPublicKeys } from '../published/signature.js';
import { quotedError } from './messages.js';
import type { OwnManifest } from './own-manifest.js';
import type { Signer } from './private-key.js';
import type { State } from './state.js';

export interface Previous {
  manifest: OwnManifest;
  /** Undefined if it is lost, or the kind has none. */
  state: State | undefined;
  /** The hashes of the base's keys: none if they are lost, and in formats 1 and 2 maybe others too. */
  baseHashes(): Promise<Uint8Array[]>;
  /** Format 2 has a salted hash in place of the name of each feed. */
  hashOfFeedName?(name: string): string;
}

export interface Trust {
  place: string;
  signers: Signer[];
  first: boolean;
  unsigned: boolean;
}

/** The manifest in `bytes`, or nothing if the run is to start afresh. It throws if the run must not go on. */
export async function trustedManifest(
  bytes: Uint8Array,
  trust: Trust,
): Promise<Manifest | undefined> {
  const { place, signers, first, unsigned } = trust;
  // Another program's file, such as a web app's manifest, must not be overwritten.
  if (!/"maybeset"\s*:/.test(decode(bytes))) throw notOurs(place);
  const isSigning = signers.length > 0;
  const keys = isSigning ? await importPublicKeys(signers.map(({ publicKey }) => publicKey)) : [];
  const manifest = await readAnyManifest(bytes, keys).catch((error: MaybesetError) => {
    if (error.code === 'UNSUPPORTED_VERSION') throw error;
    if (!first) throw isSigning ? notSigned(place) : notOurs(place);
  });
  if (isSigning && first && manifest) {
    const wording = (name: string) =>
      `${place}: it already has a version by this key; drop ${name}`;
    throw quotedError('INCOMPATIBLE', 'first', wording);
  }
  if (!isSigning && !unsigned && manifest?.signatures?.length) {
    const wording: Wording = (sign, nameOf) =>
      `${place}: it is signed; give ${sign} again, or ${nameOf('unsigned')} to cut off clients that check`;
    throw quotedError('INCOMPATIBLE', 'sign', wording);
  }
  if (!manifest || first) return undefined;
  const { count, sequence } = Object(manifest.notes);
  if (manifest.maybeset === FORMAT && ![count, sequence].every(Number.isSafeInteger))
    throw notOurs(place);
  return manifest;
}

export function notSigned(place: string): MaybesetError {
  const wording: Wording = (first, nameOf) =>
    `${place}: no key of ${nameOf('sign')} has signed its manifest; to change keys, give the old one too, or give ${first} to start afresh`;
  return quotedError('UNTRUSTED', 'first', wording);
}

export function notOurs(place: string): MaybesetError {
  const problem = `${place.replace(/\/$/, '')}/${MANIFEST_FILE}: it is damaged, or is not from maybeset`;
  const wording = (out: string) => `${problem}; remove it, or choose another ${out}`;
  return quotedError('INCOMPATIBLE', 'out', wording);
}
