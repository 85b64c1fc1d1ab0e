import { type Bytes } from '../core/keys.js';
import { ForeignFilter, type ForeignFilterInfo, type ForeignFilterOptions } from './foreign-filter.js';
/** The options of a new {@link BitcoinBloomFilter}. */
export interface BitcoinBloomFilterOptions extends ForeignFilterOptions {
    /** BIP 37's `nTweak`, which seeds the hash: from 0, the default, to 2^32 - 1. */
    tweak?: number | undefined;
    /**
     * BIP 37's `nFlags`, which says what outpoints the peer adds on a match: 0 for none (the
     * default), 1 for all, 2 for those of pay-to-pubkey and multisig outputs.
     */
    flags?: 0 | 1 | 2 | undefined;
}
/** What `info()` tells of a {@link BitcoinBloomFilter}. */
export interface BitcoinBloomFilterInfo extends ForeignFilterInfo {
    /** BIP 37's `nTweak`. */
    tweak: number;
    /** BIP 37's `nFlags`. */
    flags: number;
}
/**
 * The filter that a light Bitcoin client sends to a peer: the payload of BIP 37's `filterload`
 * message. Its keys are the bytes that appear in a transaction. A string or a number is `INVALID_KEY`.
 *
 * @example
 * const wallet = new BitcoinBloomFilter({ capacity: 100, falsePositiveRate: 0.001 });
 * wallet.add(publicKeyHash);
 */
export declare class BitcoinBloomFilter extends ForeignFilter {
    /** Loads a `filterload` payload. There is no checksum, so only the structure is checked. */
    static fromBytes: import("../core/binding.js").FromBytes<BitcoinBloomFilter>;
    static fromJSON: import("../core/binding.js").FromJSON<BitcoinBloomFilter, []>;
    static fetch: import("../core/binding.js").Fetch<BitcoinBloomFilter, []>;
    /** An empty filter, sized by BIP 37's formulas. Over its 36,000 bytes is `TOO_LARGE`. */
    constructor(options: BitcoinBloomFilterOptions);
    /** `false` means that the bytes of `key` are certainly absent, and `true` that they may be present. */
    has(key: Bytes): boolean;
    /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". */
    hasMany(keys: Iterable<Bytes>): Uint8Array<ArrayBuffer>;
    /** Adds the bytes of `key`, and says whether they were new. */
    add(key: Bytes): boolean;
    /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
    addMany(keys: Iterable<Bytes>): Uint8Array<ArrayBuffer>;
    /** Its estimated count and rate, its size, its dimensions, its tweak and its flags. */
    info(): BitcoinBloomFilterInfo;
}
