// Reads lines as strings, for commands that parse or print them. Hashing alone needs only bytes.

import { isAscii } from 'node:buffer';
import type { RecordOptions } from './options.js';
import { readRecords } from './read.js';

export interface Line {
  /** From 1, with blank lines counted. */
  number: number;
  /** Without leading and trailing white space. */
  text: string;
}

/** The lines of a file that are not blank, in batches. */
export async function* readLines(
  path: string,
  options: Pick<RecordOptions, 'encoding' | 'maxLineBytes'>,
): AsyncGenerator<Line[]> {
  for await (const { keys, lines } of readRecords(path, { ...options, isLines: true })) {
    const bytes = Buffer.from(keys.bytes.buffer);
    // In ASCII, byte offsets are also string offsets, so the whole batch can be decoded in one
    // call.
    const all = isAscii(bytes) ? bytes.toString('latin1') : undefined;
    yield Array.from(lines, (number, i) => {
      const [start, end] = [keys.ends[i - 1] ?? 0, keys.ends[i]];
      return { number, text: all?.slice(start, end) ?? bytes.toString('utf8', start, end) };
    });
  }
}

/** Batches of the keys `given` as arguments. With none, or only `-`, of the lines of standard input. */
export async function* givenKeys(given: string[], encoding?: string): AsyncGenerator<string[]> {
  const isPiped = given.length === 0 || (given.length === 1 && given[0] === '-');
  if (!isPiped) yield given;
  else for await (const lines of readLines('-', { encoding })) yield lines.map(({ text }) => text);
}
