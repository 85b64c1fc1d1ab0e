// Noticing a feed that has arrived incomplete.

import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { grouped } from '../output.js';

/** What a published folder remembers of one feed. */
export interface FeedNote {
  /** Enough of a hash of its file's name to tell it from the others, and too little to reveal it. */
  tag: string;
  count: number;
  /** Whether it has ever ended with a line break. */
  endsLines: boolean;
}

export interface FeedSize extends FeedNote {
  path: string;
}

export function tagOf(path: string): string {
  return createHash('sha256').update(basename(path)).digest('hex').slice(0, 4);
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
    else checkSize(feed.path, unpaired.splice(index, 1)[0]?.count, feed.count);
  }
  // Where feeds were also removed, any may be the one that is gone, so the smallest are compared.
  const before = unpaired.slice(Math.max(unpaired.length - renamed.length, 0));
  for (const [i, { path, count }] of renamed.entries()) checkSize(path, before[i]?.count, count);
}

export function checkSize(what: string, before: number | undefined, now: number): void {
  if (before === undefined || now >= before / 2) return;
  const sizes = `from ${grouped(before)} entries to ${grouped(now)}`;
  throw new Error(`${what} would shrink ${sizes}; check the feeds, or pass --allow-shrink`);
}
