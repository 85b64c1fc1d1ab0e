// What publishing one feed would make of it, with no folder. The site runs this in a browser.

import type { SkippedLine } from '../../blocklist/adblock/skip.js';
import { FeedReader } from '../../blocklist/feed-reader.js';
import { ListReader } from '../../blocklist/list-reader.js';
import { UrlBlocklist } from '../../blocklist/url-blocklist.js';
import { adopt } from '../../core/binding.js';
import { addItems } from './add-items.js';
import { HostGuard } from './guard.js';
import { type Input, isMostlyUnreadable } from './input.js';

export interface Preview {
  list: UrlBlocklist;
  /** How many entries block, repeats included. */
  taken: number;
  skipped: SkippedLine[];
  isMostlyUnreadable: boolean;
  /** The listed hosts under which anyone can have a site. */
  hostingSuffixes: string[];
}

/** Builds a list with the guards of a first publish. */
export async function previewFeed(input: Input): Promise<Preview> {
  const guard = await HostGuard.create();
  const entries = new FeedReader({});
  try {
    const reader = new ListReader(entries.handle, input, guard);
    await addItems(reader, input, false);
    const outcome = reader.end();
    return {
      ...outcome,
      list: adopt(UrlBlocklist, () => entries.handle.binding.build()),
      isMostlyUnreadable: isMostlyUnreadable(outcome),
      hostingSuffixes: [...guard.hostingSuffixes],
    };
  } finally {
    entries.free();
  }
}
