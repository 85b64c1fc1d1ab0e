import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isGzip } from '../../node/gzip.js';
import { statOf } from '../files.js';

/** A smaller file is split in less time than it takes to start threads. */
const MIN_BYTES = 2 ** 26;
const CHUNK_BYTES = 2 ** 19;

/** A part of a file that any thread can read, and the buffer to read it into. */
export interface Part {
  fd: number;
  position: number;
  buffer: ArrayBuffer;
}

/** Whether `path` is a regular file, not compressed, that is worth several threads. */
export function isLargeFile(path: string): boolean {
  const stats = statOf(path);
  return stats?.isFile() === true && stats.size >= MIN_BYTES && !isGzip(path);
}

export function readPart({ fd, position, buffer }: Part): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(buffer);
  let length = 0;
  for (let read = 1; read > 0 && length < chunk.length; length += read) {
    read = readSync(fd, chunk, length, chunk.length - length, position + length);
  }
  return chunk.subarray(0, length);
}

/** Hands out a file from start to end, as chunks or as parts to be read elsewhere. */
export class LargeFile {
  private readonly fd: number;
  private readonly chunkBytes: number;
  private readonly spare: ArrayBuffer[] = [];
  private position = 0;

  constructor(path: string, chunkBytes: number = CHUNK_BYTES) {
    this.fd = openSync(path, 'r');
    this.chunkBytes = chunkBytes;
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    for (;;) {
      const chunk = readPart(this.nextPart());
      if (chunk.length === 0) return;
      this.position += chunk.length;
      yield chunk;
    }
  }

  /** Whole parts only. The rest of the file is left for `chunks`. */
  *parts(): Generator<Part> {
    const { size } = fstatSync(this.fd);
    for (; this.position + this.chunkBytes <= size; this.position += this.chunkBytes) {
      yield this.nextPart();
    }
  }

  /** Takes back the buffer of a part. A new one for each would cost more than reading does. */
  reuse(buffer: ArrayBuffer): void {
    this.spare.push(buffer);
  }

  close(): void {
    closeSync(this.fd);
  }

  private nextPart(): Part {
    const { fd, position } = this;
    return { fd, position, buffer: this.spare.pop() ?? new ArrayBuffer(this.chunkBytes) };
  }
}
