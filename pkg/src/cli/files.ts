// Opens input files, and checks that an output destroys nothing. `-` is standard input or output.

import { type BigIntStats, createReadStream, fstatSync, statSync } from 'node:fs';
import { type AnyStructure, kindOf, load } from '../load.js';
import { gunzip, isGzip } from '../node/gzip.js';
import { loadStream, type Pieces, readPieces } from '../node/pieces.js';
import { inFile } from './errors.js';

/** Each read goes through the thread pool. At Node's default size, that costs more than the read itself. */
const READ_BYTES = 2 ** 19;
/** An inode number can exceed 2^53, as on Windows, and two would then round to the same `number`. */
const STAT_OPTIONS = { bigint: true, throwIfNoEntry: false } as const;

let isStdinTaken = false;

/** The bytes of a file, unpacked if its name ends in `.gz`. */
export function openInput(path: string): AsyncIterable<Buffer> {
  if (path === '-') {
    if (isStdinTaken) throw new Error('it can be read only once; name a file for the rest');
    isStdinTaken = true;
    return process.stdin;
  }
  const file = createReadStream(path, { highWaterMark: READ_BYTES });
  return isGzip(path) ? gunzip(file) : file;
}

export function readStructure(path: string): Promise<AnyStructure> {
  return readWith(path, (pieces) => loadStream(pieces, load));
}

/** Passes the file's pieces to `open`, and adds the path to any error. A piece is valid until the next. */
export function readWith<T>(path: string, open: (pieces: Pieces) => Promise<T>): Promise<T> {
  return open(path === '-' ? openInput(path) : readPieces(path)).catch((error) =>
    Promise.reject(inFile(path, error)),
  );
}

/** Allows overwriting only a maybeset file: with `-o *.txt`, the shell makes a key file the output. */
export async function checkReplaceable(path: string): Promise<void> {
  try {
    const existing = statOf(path);
    if (!existing?.isFile() || existing.size === 0n || (await isMaybesetFile(path))) return;
  } catch (error) {
    throw inFile(path, error);
  }
  throw inFile(
    path,
    'it is not a maybeset file, and would be lost; remove it, or choose another output',
  );
}

async function isMaybesetFile(path: string): Promise<boolean> {
  try {
    for await (const start of openInput(path)) return kindOf(start) !== undefined;
  } catch (error) {
    // Invalid gzip shows that this is not a maybeset file. A read error does not, so it is
    // reported.
    if ((error as NodeJS.ErrnoException).syscall) throw error;
  }
  return false;
}

/** Refuses an output that is also an input, because the keys cannot be recovered from a filter. */
export function checkNotAnInput(output: string, inputs: string[]): void {
  const target = output === '-' ? fstatSync(1, STAT_OPTIONS) : statOf(output);
  if (!target?.isFile()) return;
  const sources = inputs.map((path) => (path === '-' ? fstatSync(0, STAT_OPTIONS) : statOf(path)));
  if (sources.some((source) => isSameFile(source, target))) {
    const name = output === '-' ? 'standard output' : output;
    throw new Error(`${name} is also an input, and would be lost; choose another output`);
  }
}

/** Whether both exist and are one file or folder, whatever their paths. */
export function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

/** With no paths, a command reads standard input. */
export function orStdin(paths: string[]): string[] {
  return paths.length > 0 ? paths : ['-'];
}

export function statOf(path: string): BigIntStats | undefined {
  return path === '-' ? undefined : statSync(path, STAT_OPTIONS);
}
