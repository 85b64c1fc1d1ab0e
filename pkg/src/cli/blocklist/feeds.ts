// Reading the publisher's files, and refusing those that must not reach clients.

import { statSync } from 'node:fs';
import type { FeedReader } from '../../blocklist/feed-reader.js';
import { readLine } from '../../blocklist/lines.js';
import { inFile } from '../errors.js';
import { grouped, progress } from '../output.js';
import { readLines } from '../records/lines.js';
import { TABLE_NAME } from '../records/options.js';
import { readColumn } from './csv.js';
import { Tally } from './tally.js';

/** Names between delimiters, one of which says that it holds URLs. */
const CSV_HEADER =
  /^(?=.*\b(?:url|domain|host)\b)(?:# ?\w+(?:,\w+){2,}|"?[\w ]+"?(?:[,;\t]"?[\w ]+"?)+)$/i;

export interface FeedOptions {
  column: string | undefined;
  encoding: string | undefined;
  /** Whether to show every skipped line. */
  verbose: boolean;
}

/** Reads each of `paths` as a list of its own. */
export async function readFeeds(
  entries: FeedReader,
  paths: string[],
  options: FeedOptions,
): Promise<void> {
  const tables = new Set<string>();
  for (const path of options.column === undefined ? [] : paths) {
    if (TABLE_NAME.test(path) || (await hasCsvHeader(path, options.encoding))) tables.add(path);
  }
  for (const path of paths) {
    // Beside CSV files, other files are plain lists.
    const column = tables.size > 0 && !tables.has(path) ? undefined : options.column;
    await readFeed(entries, path, { ...options, column });
  }
}

/** URLhaus names its CSV `csv.txt`. A pipe is not looked into, since it can be read only once. */
async function hasCsvHeader(path: string, encoding?: string): Promise<boolean> {
  if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  for await (const lines of readLines(path, { encoding })) {
    if (lines.length > 0) return lines.some(({ text }) => isCsvHeader(text));
  }
  return false;
}

function isCsvHeader(line: string): boolean {
  return CSV_HEADER.test(line.slice(0, 1000));
}

async function readFeed(entries: FeedReader, path: string, options: FeedOptions): Promise<void> {
  const { column, encoding, verbose } = options;
  const before = entries.count;
  const tally = new Tally(path, verbose);
  entries.onSkip = (line) => tally.skip(line);
  if (column === undefined) await readList(entries, path, encoding);
  else {
    for await (const { line, text, problem } of readColumn(path, column, encoding)) {
      if (problem) entries.onSkip({ line, text, reason: problem });
      else entries.addText(text, line);
    }
  }
  entries.endList();
  tally.end(entries.count - before);
}

async function readList(entries: FeedReader, path: string, encoding?: string): Promise<void> {
  const before = entries.count;
  for await (const lines of readLines(path, { encoding })) {
    for (const { number, text: line } of lines) {
      // Read as a list, a row that starts with a URL would pass for a longer URL.
      if (entries.count === before && isCsv(path, line)) {
        throw inFile(path, 'this is CSV; name the column of URLs, as in --column url');
      }
      entries.addText(line, number);
    }
    progress(`${path}: ${grouped(lines.at(-1)?.number ?? 0)} lines read`);
  }
}

function isCsv(path: string, line: string): boolean {
  return isCsvHeader(line) || (TABLE_NAME.test(path) && /^[^#].*[,;\t]/.test(line));
}

/** Reads URLs and hosts, in any format that a feed may have. */
export async function readKnownGood(
  entries: FeedReader,
  path: string,
  { encoding, verbose }: FeedOptions,
): Promise<void> {
  const tally = new Tally(path, verbose);
  let taken = 0;
  for await (const lines of readLines(path, { encoding })) {
    for (const { number: line, text } of lines) {
      for (const reading of readLine(text)) {
        if (typeof reading === 'string') tally.skip({ line, text, reason: reading });
        else {
          entries.addKnownGood(reading.href);
          taken++;
        }
      }
    }
  }
  // A file that is still empty loses nothing.
  if (taken + tally.skipped > 0) tally.end(taken);
}
