// What each kind of publisher is given, and what it gives back.

import { type Contents, clientOf } from '../published/manifest.js';
import type { ShardManifest } from '../shards/manifest.js';
import { quotedError, type Reporter } from './messages.js';
import type { Notes, StateRefs } from './own-manifest.js';
import type { Previous } from './previous.js';
import type { State } from './state.js';
import type { Transfer } from './transfer.js';

/** What a publisher did. */
export interface Publication {
  /** How many keys or entries the new version has. */
  count: number;
  /** What a current client must download besides the manifest. With `'none'`, only the dates are new. */
  update: 'base' | 'patch' | 'shards' | 'none';
  /** The size of that update, in bytes. */
  byteLength: number;
  /** The date of the new version. */
  publishedAt: Date;
  /** When clients will call it stale. */
  expiresAt: Date;
  /** What the command line would have warned of. */
  warnings: string[];
}

/** @internal What a version is made from. */
export interface Run {
  place: string;
  previous: Previous | undefined;
  /** The set that `build --shards` left in the folder, if this run takes that over. */
  built: ReturnType<ShardManifest['info']> | undefined;
  transfer: Transfer;
  reporter: Reporter;
}

/** @internal One version, whose files `transfer` has been given. */
export interface Release extends Pick<Publication, 'update' | 'byteLength'> {
  contents: Contents;
  notes: Omit<Notes, 'sequence' | keyof StateRefs | 'dropped'>;
  /** For a kind that has patches: its state, and the hashes of its base's keys. */
  state?: (State & { baseHashes: Uint8Array }) | undefined;
  /** The files of its shards, and those of the version before, unless their list is damaged. */
  shards?: { names: string[]; before: string[] | undefined };
}

/** @internal Refuses to publish `kind` where the folder's clients could not read it. */
export function checkSameClient({ place, previous, built }: Run, kind: string): void {
  const before = built?.kind ?? previous?.manifest.kind ?? kind;
  if (clientOf(before) === clientOf(kind)) return;
  const problem = `it is of the kind "${before}", whose clients cannot read "${kind}"`;
  throw quotedError(
    'INCOMPATIBLE',
    'out',
    (name) => `${place}: ${problem}; choose another ${name}`,
  );
}
