import { type Split } from '../../shards/splitter.js';
import type { KeySource } from '../recipe.js';
import type { Layout } from './layout.js';
/** Splits keys among the shards, a bounded number at a time. There is always at least one run. */
export declare function runsOf(source: KeySource, { shards, seed }: Layout): AsyncGenerator<Split>;
