import { adopt, bind, decoding, downloading } from '../../core/binding.js';
import { optionError } from '../../core/errors.js';
import type { FilterInfo } from '../../core/filter.js';
import type { Handle } from '../../core/handle.js';
import { declaredLength } from '../../core/incoming-file.js';
import { MutableFilter } from '../../core/mutable-filter.js';
import { invalidOption, wholeOption } from '../../core/options.js';
import * as wasm from '../../generated/foreign-imports.js';
import { type ForeignFilterOptions, sizeArguments } from '../foreign-filter.js';
import { type RedisChunk, readChunks } from './chunks.js';

/** The options of a new {@link RedisBloomFilter}: the arguments of `BF.RESERVE`. */
export interface RedisBloomFilterOptions extends ForeignFilterOptions {
  /** How many keys its first stage takes. */
  capacity: number;
  /** `EXPANSION`: each stage takes so many times the keys of the one before. The default is 2. */
  expansion?: number | undefined;
  /** `NONSCALING`: at its capacity it is `FILTER_FULL`, and does not grow. */
  nonScaling?: boolean | undefined;
}

/** What `info()` tells of a {@link RedisBloomFilter}. */
export interface RedisBloomFilterInfo extends FilterInfo {
  /** The number of keys that its stages so far were sized for. */
  capacity: number;
  /** How many Bloom filters it has grown to. */
  stages: number;
  /** Its `EXPANSION`, or undefined if it does not grow. */
  expansion: number | undefined;
}

/**
 * The filter behind Redis's `BF.*` commands: `has` is `BF.EXISTS`, and `add` is `BF.ADD`.
 *
 * @example
 * const bytes = RedisBloomFilter.fromChunks(replies).toBytes(); // on the server
 * const users = await RedisBloomFilter.fetch('/users.bin'); // in the browser
 */
export class RedisBloomFilter extends MutableFilter {
  /** Loads what `toBytes()` saved, unless it is cut or damaged. */
  static fromBytes = bind(this, 'redis-bloom', wasm.engine, wasm.RedisBloomFilter);
  static fromJSON = decoding(this.fromBytes);
  static fetch = downloading(this);
  /** @internal Its magic is `MSRB`. */
  static lengthOf = (header: DataView): number => declaredLength(header, 0x4252534d);

  /** Loads the replies to `BF.SCANDUMP`, in any order, if they make one whole dump. */
  static fromChunks(chunks: Iterable<RedisChunk>): RedisBloomFilter {
    return adopt(RedisBloomFilter, () => wasm.RedisBloomFilter.fromChunks(readChunks(chunks)));
  }

  /** @internal */
  declare readonly handle: Handle<wasm.RedisBloomFilter>;

  /** An empty filter, as `BF.RESERVE` makes it. */
  constructor(options: RedisBloomFilterOptions) {
    super(() => {
      const size = sizeArguments(options, 'expansion', 'nonScaling');
      const { expansion = 2, nonScaling = false } = options;
      if (typeof nonScaling !== 'boolean') {
        throw invalidOption('nonScaling', 'true or false', nonScaling);
      }
      if (nonScaling && options.expansion !== undefined) {
        const wording = (name: string) => `a nonScaling filter has no ${name}; drop one`;
        throw optionError('INVALID_OPTION', 'expansion', wording);
      }
      if (wholeOption('expansion', expansion) >= 2 ** 32) {
        throw invalidOption('expansion', 'below 2^32', expansion);
      }
      return wasm.RedisBloomFilter.create(...size, nonScaling ? undefined : expansion);
    });
  }

  /** The cursor and the data for each `BF.LOADCHUNK`, in order. */
  toChunks(): [cursor: number, bytes: Uint8Array<ArrayBuffer>][] {
    return this.handle.call((binding) => binding.toChunks());
  }

  /** Saves its whole dump as one file with a checksum, which is not a `.mset` file. */
  override toBytes(): Uint8Array<ArrayBuffer> {
    return super.toBytes();
  }

  /** Its count as Redis keeps it, its estimated rate, its size, and how far it has grown. */
  override info(): RedisBloomFilterInfo {
    const { binding } = this.handle;
    return {
      ...super.info(),
      capacity: binding.capacity(),
      stages: binding.stages(),
      expansion: binding.expansion(),
    };
  }
}
