// One publisher at a time, since a second would remove the files of the first.
//
// The lock is a directory that its holder keeps touching. Unlike a process's number, that means the
// same in every container and on every machine that shares the folder.

import { existsSync, statSync } from 'node:fs';
import { mkdir, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type MaybesetError, optionError } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { URL_START } from '../published/source.js';
import { conflict } from './messages.js';

const LOCK_NAME = '.publishing';
/** A lock that has not been touched for this long is that of a run that was killed. */
const STALE_MILLISECONDS = 10_000;
const POLL_MILLISECONDS = 250;
/** Enough to outlast such a lock. */
const WAIT_MILLISECONDS = STALE_MILLISECONDS + 2000;

/**
 * Runs `work` as the only publisher of `folder`. A long computation can keep the lock from being
 * touched, so `work` must call `checkHeld` just before it switches readers over.
 */
export async function withLock<Result>(
  folder: string,
  work: (checkHeld: () => void) => Promise<Result>,
): Promise<Result> {
  checkIsFolder(folder);
  const isNew = !existsSync(folder);
  let isLost = false;
  const release = await acquire(folder, () => {
    isLost = true;
  });
  try {
    return await work(() => {
      if (isLost) throw overtaken(folder);
    });
  } finally {
    if (!isLost) await release();
    // This succeeds only if nothing was written.
    if (isNew) await rmdir(folder).catch(() => {});
  }
}

async function acquire(folder: string, onCompromised: () => void): Promise<() => Promise<void>> {
  // Loaded here, as it installs handlers for signals.
  const { lock } = (await import('proper-lockfile')).default;
  const lockfilePath = join(folder, LOCK_NAME);
  const touchedAt = () => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const [firstTouch, deadline] = [touchedAt(), performance.now() + WAIT_MILLISECONDS];
  for (;;) {
    // A holder that fails removes a folder that it made.
    await mkdir(folder, { recursive: true });
    try {
      const timing = { stale: STALE_MILLISECONDS, update: 1000 };
      return await lock(folder, { lockfilePath, onCompromised, ...timing });
    } catch (error) {
      if (!['ELOCKED', 'ENOENT'].includes(Object(error).code)) throw error;
    }
    if (performance.now() < deadline) await setTimeout(POLL_MILLISECONDS);
    // One that a wrong clock has dated in the future is stale too, though it does not look so.
    else if (firstTouch && touchedAt() === firstTouch) await rmdir(lockfilePath);
    else throw overtaken(folder);
  }
}

export function overtaken(folder: string): MaybesetError {
  return conflict(folder, 'another publish is running; try again when it has finished');
}

function checkIsFolder(path: string): void {
  if (typeof path !== 'string') throw invalidOption('out', 'the path of a folder', path);
  const isOther =
    ['', '-'].includes(path) ||
    URL_START.test(path) ||
    statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  if (!isOther) return;
  const message = `this is written to a folder on disk, and "${path}" is not one`;
  throw optionError('INVALID_OPTION', 'out', () => message);
}
