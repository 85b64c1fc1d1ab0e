import { type Reading } from './reading.js';
export declare function readUrl(text: string, ignoresQuery?: boolean): Reading[];
/** A host as a guard compares it. */
export declare function withoutExtraDots(hostname: string): string;
/** Whether `readings` cover single pages, and no directory or host. */
export declare function arePages(readings: Reading[]): boolean;
