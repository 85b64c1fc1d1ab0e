declare module 'bloomfilter' {
  export class BloomFilter {
    static fromJSON(json: string): BloomFilter;
    static withTargetError(keys: number, rate: number): BloomFilter;
    readonly buckets: Uint32Array;
    add(key: string | number): void;
    test(key: string | number): boolean;
    toJSON(): object;
  }
}

declare module 'bloom-filter' {
  export default class Filter {
    static create(keys: number, rate: number): Filter;
    insert(key: Uint8Array): this;
    contains(key: Uint8Array): boolean;
  }
}
