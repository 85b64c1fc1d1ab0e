/** The classes that can be imported, each at the place of its number in a file. */
export declare const ORIGINS: readonly ['bloomfilter', 'bloom-filters/BloomFilter', 'bloom-filters/CountingBloomFilter', 'bloom-filters/PartitionedBloomFilter', 'bloom-filters/ScalableBloomFilter'];
/** The package, and for `bloom-filters` the class, that made an imported filter. @useDeclaredType */
export type FilterOrigin = (typeof ORIGINS)[number];
interface Stage {
    bits: number;
    hashes: number;
    bytes: Uint8Array;
}
/** All that decides a filter's answers. */
export interface Parts {
    origin: FilterOrigin;
    seed: number;
    stages: Stage[];
    growth?: [capacity: number, rate: number, ratio: number];
}
export declare function readParts(json: unknown): Parts;
export {};
