import { type EntryOrSkip, type RangeEntry } from './meaning.js';
export declare function readRange(line: string): EntryOrSkip[] | undefined;
/** The fewest CIDR blocks that make up `range`: each one's first address, as a URL, and its length. */
export declare function blocksOf({ first, last }: RangeEntry): Generator<[href: string, length: number]>;
/** The 128 bits of an address, or `undefined` if it is not one. IPv4 is taken as `::ffff:a.b.c.d`. */
export declare function numberOf(address: string): bigint | undefined;
