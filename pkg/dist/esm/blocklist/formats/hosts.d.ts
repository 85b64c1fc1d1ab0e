import type { EntryOrSkip } from './meaning.js';
export declare const ADDRESS: RegExp;
export declare function readHosts(text: string): EntryOrSkip[] | undefined;
