// The settings that tell clients whether to accept a version, and for how long. Each stays as it was
// unless a run gives it, since forgetting one would switch a check off.

import { basename, posix, resolve } from 'node:path';
import { invalidOption } from '../core/options.js';
import { checkFolderName, DEFAULT_LIFETIME, type Manifest } from '../published/manifest.js';
import { type FolderOptions, isS3 } from './folder-options.js';

export type Terms = Pick<Manifest, 'folderName' | 'failClosed'>;

/** The longest name of a file on most systems. */
const MAX_NAME_LENGTH = 255;

export function checkTerms({ folderName, failClosed }: FolderOptions): void {
  checkFolderName(folderName);
  if (folderName && folderName.length > MAX_NAME_LENGTH) {
    throw invalidOption('folderName', `at most ${MAX_NAME_LENGTH} characters`, folderName.length);
  }
  if (failClosed !== undefined && typeof failClosed !== 'boolean') {
    throw invalidOption('failClosed', 'true or false', failClosed);
  }
}

export function termsOf(
  options: FolderOptions,
  previous: Manifest | undefined,
  isSigned: boolean,
  warn: (message: string) => void,
): Terms {
  // A folder with no name may be served under any address, so naming it by default could cut its clients off.
  const usual = previous ? previous.folderName : lastSegmentOf(options.out);
  const { folderName = usual, failClosed = previous?.failClosed } = options;
  if (!folderName && isSigned) {
    warn(
      'the folder has no name, so a host could serve it in place of another that the same key signs; give --folder-name (folderName) the last segment of its address',
    );
  } else if (previous?.folderName && folderName !== usual) {
    warn(`the folder was named "${usual}"; clients that expect that name will refuse it now`);
  }
  return { folderName, failClosed: failClosed || undefined };
}

/** The lifetime of a fail-closed folder bounds how long a wrong answer can last, so it stays too. */
export function usualLifetime({ failClosed }: Terms, previous: Manifest | undefined): number {
  return failClosed && previous?.failClosed
    ? previous.expires - previous.version
    : DEFAULT_LIFETIME;
}

function lastSegmentOf(out: string): string | undefined {
  return (isS3(out) ? posix.basename(out) : basename(resolve(out))) || undefined;
}
