// Writing a folder that is published, of either a blocklist or shards.

import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { inFile } from './errors.js';
import { writeOutput } from './files.js';

/** The process's number is in the name, so a run killed at any moment leaves one that tells it. */
const LOCK_NAME = /^\.publishing-([1-9]\d*)$/;

/** Writes each of `files`, in order, unless it is there already and intact. */
export async function writeFiles(folder: string, files: Map<string, Uint8Array>): Promise<void> {
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    if ((await readFile(path).catch(() => undefined))?.equals(bytes)) continue;
    await mkdir(dirname(path), { recursive: true });
    await writeOutput(path, bytes);
  }
}

/** Runs `work` as the folder's only publisher: a second would remove the files of the first. */
export async function withLock(folder: string, work: () => Promise<void>): Promise<void> {
  const own = join(folder, `.publishing-${process.pid}`);
  await mkdir(folder, { recursive: true })
    .then(() => writeFile(own, ''))
    .catch((error) => Promise.reject(inFile(folder, error)));
  try {
    for (const name of await readdir(folder)) {
      const [path, holder] = [join(folder, name), LOCK_NAME.exec(name)?.[1]];
      if (!holder || path === own) continue;
      if (isRunning(Number(holder))) {
        throw inFile(folder, `another publish is running; if none is, remove ${path}`);
      }
      await rm(path, { force: true });
    }
    await work();
  } finally {
    await rm(own, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
