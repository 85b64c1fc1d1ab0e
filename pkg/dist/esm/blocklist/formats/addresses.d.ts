import { type EntryOrSkip } from './meaning.js';
/** Reads CIDR, or an address and a netmask. */
export declare function readRange(line: string): EntryOrSkip[] | undefined;
/** The bits that a range's addresses share. `192.0.2.77/8` has none, as it may well be a page. */
export declare function prefixOf(address: string, length: number): string | undefined;
/** The 128 binary digits of an address, or `undefined` if it is not one. */
export declare function bitsOf(address: string): string | undefined;
