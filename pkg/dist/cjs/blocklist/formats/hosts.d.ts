import { type EntryOrSkip } from './meaning.js';
export declare function readHosts(text: string): EntryOrSkip[] | undefined;
