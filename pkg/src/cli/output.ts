// Results go to standard output; progress and messages to standard error.

import { fstatSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { inFile } from './errors.js';

const SHOWN_LENGTH = 120;
const STDOUT = 1;

/** For a file, `process.stdout` ignores a partial write, as on a full disk. `writeFileSync` reports it. */
const isToFile = fstatSync(STDOUT).isFile();
const writeToStream = promisify<string | Uint8Array, void>(
  process.stdout.write.bind(process.stdout),
);
let isClosed = false;

// `print` gets each error from its write callback. Without a listener, the event would crash Node.
process.stdout.on('error', () => {});

/**
 * Writes to standard output, and waits for a slow reader so that memory stays constant. If the
 * reader closes the pipe, as `head` does, the process exits. A search with no match yet continues
 * without output, because its exit status is still unknown.
 */
export async function print(data: string | Uint8Array): Promise<void> {
  try {
    if (isToFile) writeFileSync(STDOUT, data);
    else if (!isClosed) await writeToStream(data);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw inFile('standard output', error);
    isClosed = true;
  }
  if (isClosed && !process.exitCode) process.exit();
}

/** Escapes control characters, so that `text` cannot add an output line or send commands to a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\u2028\u2029]/gu, encodeURIComponent);
}

/** Rows of text in aligned columns. */
export function table(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((cell, i) => cell.padEnd(width(i))).join('  ');
  return rows.map((row) => `${line(row).trimEnd()}\n`).join('');
}

/** Shortens and quotes `text` for a message, without control characters, which a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
  return JSON.stringify(shown).replace(/\p{Cc}/gu, '?');
}

/** Shows `text` in place of the last progress, on a terminal only. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Prints a message on standard error, in place of any progress. */
export function note(text: string): void {
  progress('');
  console.error(text);
}
