import { Skip } from '../adblock/skip.js';
import type { Entry, EntryOrSkip } from './meaning.js';
/** Gives the entries of a line to `add`, which may refuse each. Returns what to report, if anything. */
export declare function applyLine(entries: EntryOrSkip[], add: (entry: Entry) => Skip | undefined): Skip | undefined;
