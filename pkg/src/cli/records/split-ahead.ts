// A thread's share of parallel.ts: splitting a chunk before the text above it has been split.

import { batchOf, type Records } from '../../records/records.js';
import { type Part, readPart } from './large-file.js';
import { createSplitter, type Format, type Splitter } from './splitter.js';

const LF = 0x0a;

export interface Task extends Part {
  format: Format;
  seeds: bigint[];
  /** The state that the splitter is expected to have at the chunk's first line end. */
  state: number;
}

/** A chunk's whole records, supposing that one starts after its first line feed. */
export interface Guess {
  /** Their `text` lies within the chunk, and their lines count from 0. */
  records: Records;
  lineCount: number;
  stateBefore: number;
  stateAfter: number;
}

/** A thread serves one file. */
let splitter: Splitter | undefined;

/** Reads a chunk. There is no guess if it has no line feed, or seems malformed. */
export function splitAhead(task: Task): { chunk: Uint8Array<ArrayBuffer>; guess?: Guess } {
  const { format, seeds, state } = task;
  const chunk = readPart(task);
  const start = chunk.indexOf(LF) + 1;
  if (start === 0) return { chunk };
  splitter ??= createSplitter(format, seeds);
  const { binding } = splitter;
  binding.resume(0, state);
  try {
    binding.push(chunk.subarray(start), false);
  } catch {
    // The main thread splits the chunk again, and reports the error if it is real.
    return { chunk };
  }
  const records = batchOf(binding, chunk.subarray(start, chunk.length - binding.unfinishedBytes()));
  const guess = { records, lineCount: binding.line(), stateBefore: state };
  return { chunk, guess: { ...guess, stateAfter: binding.state() } };
}
