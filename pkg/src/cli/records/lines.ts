// Lines as strings, for commands that do more with them than hash them.

import type { RecordOptions } from './options.js';
import { readRecords } from './read.js';

export interface Line {
  /** From 1, with blank lines counted. */
  number: number;
  /** Less the space around it. */
  text: string;
}

/** The lines of a file that are not blank, in batches. */
export async function* readLines(
  path: string,
  options: Pick<RecordOptions, 'encoding' | 'maxLineBytes'>,
): AsyncGenerator<Line[]> {
  for await (const { keys, lines } of readRecords(path, { ...options, isLines: true })) {
    const bytes = Buffer.from(keys.bytes.buffer);
    yield Array.from(lines, (number, i) => ({
      number,
      text: bytes.toString('utf8', keys.ends[i - 1] ?? 0, keys.ends[i]),
    }));
  }
}

/** The keys `given` as arguments or, for none or `-`, those of a key file on standard input, in batches. */
export async function* givenKeys(given: string[], encoding?: string): AsyncGenerator<string[]> {
  const isPiped = given.length === 0 || (given.length === 1 && given[0] === '-');
  if (!isPiped) yield given;
  else for await (const lines of readLines('-', { encoding })) yield lines.map(({ text }) => text);
}
