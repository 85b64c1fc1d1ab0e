import { readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { KEY_HASH_BYTES } from '../../core/keys.js';
import { rangeOf, type Split } from '../../shards/splitter.js';
import { openScratchFile } from '../files.js';

/** A shard can have all of a run, if its keys repeat. */
const PIECE_BYTES = 2 ** 20;

/** Where the hashes of one shard are. A file descriptor is valid in every thread. */
export interface Spilled {
  fd: number;
  ranges: [start: number, end: number][];
}

/**
 * Keeps the hashes of all shards on disk, run after run. One file serves any number of shards, where
 * a file for each would meet the limit on open files.
 */
export class Spill {
  private readonly file: FileHandle;
  private readonly runs: { offset: number; bounds: Uint32Array }[] = [];
  private length = 0;

  private constructor(file: FileHandle) {
    this.file = file;
  }

  static async create(): Promise<Spill> {
    return new Spill(await openScratchFile());
  }

  async write(runs: AsyncIterable<Split>): Promise<void> {
    for await (const { bounds, hashes } of runs) {
      await this.file.appendFile(hashes).catch((cause) => {
        const file = `the temporary file in ${tmpdir()} (set TMPDIR to move it)`;
        throw new Error(`${file}: ${cause.message}`, { cause });
      });
      this.runs.push({ offset: this.length, bounds });
      this.length += hashes.length;
    }
  }

  /** How many hashes the shard at `index` has, with any repeats. */
  count(index: number): number {
    return this.runs.reduce((sum, { bounds }) => {
      const [start, end] = rangeOf(bounds, index);
      return sum + end - start;
    }, 0);
  }

  locate(index: number): Spilled {
    const ranges = this.runs.map(({ offset, bounds }): [number, number] => {
      const [start, end] = rangeOf(bounds, index);
      return [offset + KEY_HASH_BYTES * start, offset + KEY_HASH_BYTES * end];
    });
    return { fd: this.file.fd, ranges };
  }

  close(): Promise<void> {
    return this.file.close();
  }
}

let buffer: Buffer | undefined;

/** A shard's hashes, in pieces that each overwrite the one before. */
export function* readSpilled({ fd, ranges }: Spilled): Generator<Uint8Array> {
  buffer ??= Buffer.allocUnsafe(PIECE_BYTES);
  for (const [start, end] of ranges) {
    for (let at = start; at < end; at += PIECE_BYTES) {
      const piece = buffer.subarray(0, end - at);
      // Pieces can be many and small, and waiting for a thread would cost more than reading.
      if (readSync(fd, piece, 0, piece.length, at) < piece.length) {
        throw new Error(`the temporary file in ${tmpdir()} was cut short`);
      }
      yield piece;
    }
  }
}
