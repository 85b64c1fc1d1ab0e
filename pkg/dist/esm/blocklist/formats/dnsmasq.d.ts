import type { EntryOrSkip } from './meaning.js';
export declare function readDnsmasq(text: string): EntryOrSkip[] | undefined;
