import { type EntryOrSkip } from './meaning.js';
export declare function readUrl(text: string, ignoresQuery?: boolean): EntryOrSkip[];
/** A host as a guard compares it. */
export declare function withoutExtraDots(hostname: string): string;
/** Whether `entries` cover single pages, and no directory or host. */
export declare function arePages(entries: EntryOrSkip[]): boolean;
