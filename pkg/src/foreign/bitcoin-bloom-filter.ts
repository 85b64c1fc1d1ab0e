import { bind, decoding, downloading } from '../core/binding.js';
import type { Handle } from '../core/handle.js';
import { invalidOption, wholeOption } from '../core/options.js';
import * as wasm from '../generated/foreign.js';
import {
  ForeignFilter,
  type ForeignFilterInfo,
  type ForeignFilterOptions,
  sizeArguments,
} from './foreign-filter.js';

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
 * message. Give it the bytes that appear in a transaction, not their hexadecimal text.
 *
 * @example
 * const wallet = new BitcoinBloomFilter({ capacity: 100, falsePositiveRate: 0.001 });
 * wallet.add(publicKeyHash);
 */
export class BitcoinBloomFilter extends ForeignFilter {
  /** Loads a `filterload` payload. There is no checksum, so only the structure is checked. */
  static fromBytes = bind(this, 'bitcoin', wasm.engine, wasm.BitcoinBloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);
  /** @internal The most bits that the protocol allows, and the other fields. */
  static lengthOf = (): number => 36_000 + 12;

  /** @internal */
  declare readonly handle: Handle<wasm.BitcoinBloomFilter>;

  /** An empty filter, sized by BIP 37's formulas. Over its 36,000 bytes is `TOO_LARGE`. */
  constructor(options: BitcoinBloomFilterOptions) {
    super(() => {
      const size = sizeArguments(options, 'tweak', 'flags');
      const { tweak = 0, flags = 0 } = options;
      if (wholeOption('tweak', tweak) >= 2 ** 32) throw invalidOption('tweak', 'below 2^32', tweak);
      if (![0, 1, 2].includes(flags)) throw invalidOption('flags', '0, 1 or 2', flags);
      return wasm.BitcoinBloomFilter.create(...size, tweak, flags);
    });
  }

  /** Its estimated count and rate, its size, its dimensions, its tweak and its flags. */
  override info(): BitcoinBloomFilterInfo {
    const info = super.info();
    return { ...info, tweak: Number(info.seed), flags: this.handle.binding.flags() };
  }
}
