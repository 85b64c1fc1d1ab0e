import type { FeedReader } from '../../blocklist/feed-reader.js';
import type { Guard } from '../../blocklist/formats/meaning.js';
import type { ExactEntries } from '../exact-entries.js';
import type { FeedSize } from '../state.js';
import { type Input, type OnRead } from './input.js';
export interface FeedContext {
    entries: FeedReader;
    guard: Guard;
    exact: ExactEntries;
    onRead: OnRead;
}
/** Reads `input` as a list of its own. `previous` has the feeds of the version before. */
export declare function readFeed(input: Input, previous: FeedSize[], { entries, guard, exact, onRead }: FeedContext): Promise<FeedSize>;
