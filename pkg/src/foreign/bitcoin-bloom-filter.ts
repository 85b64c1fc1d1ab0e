import { bind, decoding, downloading } from '../core/binding.js';
import { wrongValue } from '../core/errors.js';
import type { Handle } from '../core/handle.js';
import { asBytes, type Bytes, checkBatch } from '../core/keys.js';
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
 * message. Its keys are the bytes that appear in a transaction. A string or a number is `INVALID_KEY`.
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

  /** `false` means that the bytes of `key` are certainly absent, and `true` that they may be present. */
  override has(key: Bytes): boolean {
    return super.has(bytesOnly(key));
  }

  /** Answers for each of `keys` in order, 0 for "no" and 1 for "maybe". */
  override hasMany(keys: Iterable<Bytes>): Uint8Array<ArrayBuffer> {
    return super.hasMany(allBytesOnly(keys));
  }

  /** Adds the bytes of `key`, and says whether they were new. */
  override add(key: Bytes): boolean {
    return super.add(bytesOnly(key));
  }

  /** Adds each of `keys`, and answers 1 for each that was new. After an error, some may be in. */
  override addMany(keys: Iterable<Bytes>): Uint8Array<ArrayBuffer> {
    return super.addMany(allBytesOnly(keys));
  }

  /** Its estimated count and rate, its size, its dimensions, its tweak and its flags. */
  override info(): BitcoinBloomFilterInfo {
    const info = super.info();
    return { ...info, tweak: Number(info.seed), flags: this.handle.binding.flags() };
  }
}

/** A peer tests bytes. The text of a hash or of an address would match none of its transactions. */
function bytesOnly(key: Bytes): Uint8Array {
  const bytes = asBytes(key);
  if (bytes) return bytes;
  const expected = "bytes, such as Buffer.from(text, 'hex')";
  throw wrongValue('INVALID_KEY', 'a key of a Bitcoin filter', expected, key);
}

function* allBytesOnly(keys: Iterable<Bytes>): Generator<Uint8Array> {
  checkBatch(keys);
  for (const key of keys) yield bytesOnly(key);
}
