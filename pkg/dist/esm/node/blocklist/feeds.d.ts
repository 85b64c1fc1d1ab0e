import type { FeedReader } from '../../blocklist/feed-reader.js';
import { type Guard } from '../../blocklist/formats/meaning.js';
import type { EntryHashes } from './buckets.js';
import { type Input, type OnRead } from './input.js';
import { type FeedNote, type FeedSize } from './shrink.js';
export interface FeedContext {
    entries: FeedReader;
    guard: Guard;
    hashes: EntryHashes;
    salt: string;
    onRead: OnRead;
}
/** Reads `input` as a list of its own. `previous` has the feeds of the version before. */
export declare function readFeed(input: Input, previous: FeedNote[], { entries, guard, hashes, salt, onRead }: FeedContext): Promise<FeedSize>;
