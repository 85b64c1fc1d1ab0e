// The manifest as its publisher sees it, with the notes that clients ignore.

import {
  baseFile,
  bucketFolder,
  type FileRef,
  type Manifest,
  patchFile,
} from '../published/manifest.js';
import { hashOf } from './buckets.js';
import { droppedFile, hashesFile, type NameOf, stateFile } from './names.js';
import type { Signer } from './private-key.js';

/** The two files of the state. */
export interface StateRefs {
  state?: FileRef | undefined;
  hashes?: FileRef | undefined;
}

/**
 * What the manifest says for the next run. The settings are here, where they are signed but public, so
 * that a run with no state, such as one that stops signing, changes none of them and keeps their guards.
 */
export interface Notes extends StateRefs {
  /** How many versions the folder has had. */
  sequence: number;
  count: number;
  falsePositiveRate?: number | undefined;
  /** In decimal. */
  seed?: string | undefined;
  isSeedRandom?: true | undefined;
  /** The options, such as `knownAbsent`, whose lists the version was published with. */
  lists?: string[] | undefined;
  /** Whether the base was built elsewhere. Such a version has no state. */
  isPrebuilt?: true | undefined;
  dropped?: FileRef | undefined;
}

export interface OwnManifest extends Manifest {
  notes: Notes;
}

/** The files and folders that `manifest` names itself, which leaves out its shards. */
export function namesIn(
  manifest: Pick<OwnManifest, 'base' | 'patch' | 'buckets' | 'changes' | 'notes'>,
): string[] {
  const { base, patch, buckets, changes, notes } = manifest;
  const parts: [NameOf, FileRef | undefined][] = [
    [baseFile, base],
    [patchFile, patch],
    [bucketFolder, buckets],
    [bucketFolder, changes],
    [stateFile, notes.state],
    [hashesFile, notes.hashes],
    [droppedFile, notes.dropped],
  ];
  return parts.flatMap(([nameOf, ref]) => (ref ? [nameOf(ref)] : []));
}

/** The file of a manifest. What is signed is all of it before `checksum`. */
export function sealed(fields: object, signers: Signer[]): Uint8Array {
  const signed = JSON.stringify(fields).slice(0, -'}'.length);
  const signatures = JSON.stringify(signers.map((signer) => signer.sign(signed)));
  return Buffer.from(`${signed},"checksum":"${hashOf(signed)}","signatures":${signatures}}\n`);
}
