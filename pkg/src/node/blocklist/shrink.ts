// Noticing a feed that has arrived incomplete.

import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { basename } from 'node:path';
import { hashOf } from '../buckets.js';
import { grouped, quotedError } from '../messages.js';

/** What a published folder remembers of one feed. */
export interface FeedNote {
  /** A salted hash of its file's name. */
  tag: string;
  count: number;
  /** Whether it has ever ended with a line break. */
  endsLines: boolean;
}

export interface FeedSize extends FeedNote {
  label: string;
}

/**
 * The salt of a folder's tags. It is the name of an empty file that no manifest gives, so that a
 * client cannot test a guess at a feed's file name.
 */
export async function saltOf(folder: string): Promise<string> {
  const found = (await readdir(folder)).find((name) => /^salt-[\da-f]{16}$/.test(name));
  return found ?? `salt-${randomBytes(8).toString('hex')}`;
}

export function tagOf(salt: string, path: string): string {
  return hashOf(salt + basename(path)).slice(0, 8);
}

/**
 * Refuses a feed of under half its previous size, which larger ones would hide in the total. Feeds
 * are paired by name and, where names change as dated ones do, by order of size.
 */
export function checkFeedSizes(feeds: FeedSize[], previous: FeedNote[]): void {
  const largestFirst = (a: FeedNote, b: FeedNote) => b.count - a.count;
  const unpaired = previous.toSorted(largestFirst);
  const renamed: FeedSize[] = [];
  for (const feed of feeds.toSorted(largestFirst)) {
    const index = unpaired.findIndex(({ tag }) => tag === feed.tag);
    if (index < 0) renamed.push(feed);
    else checkSize(feed.label, unpaired.splice(index, 1)[0]?.count, feed.count);
  }
  // Where feeds were also removed, any may be the one that is gone, so the smallest are compared.
  const before = unpaired.slice(Math.max(unpaired.length - renamed.length, 0));
  for (const [i, { label, count }] of renamed.entries()) checkSize(label, before[i]?.count, count);
}

export function checkSize(what: string, before: number | undefined, now: number): void {
  if (before === undefined || now >= before / 2) return;
  const sizes = `from ${grouped(before)} entries to ${grouped(now)}`;
  const problem = `${what} would shrink ${sizes}; check the feeds`;
  throw quotedError('INCOMPATIBLE', 'allowShrink', (name) => `${problem}, or pass ${name}`);
}
