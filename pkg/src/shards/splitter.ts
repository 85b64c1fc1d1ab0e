import { Handle } from '../core/handle.js';
import { KEY_HASH_BYTES, type Key, type Keys } from '../core/keys.js';
import { Owner } from '../core/owner.js';
import { addBatches } from '../core/sink.js';
import * as wasm from '../generated/shards.js';

/** Keys, shard after shard. */
export interface Split {
  /** Shard `i` has the keys from `bounds[i]` up to `bounds[i + 1]`. */
  bounds: Uint32Array;
  /** The hashes by which the shards' filters know the keys. */
  hashes: Uint8Array;
  /** For each hash, how many keys were added before it. */
  places: Uint32Array;
}

/** Where the keys of the shard at `index` start and end. */
export function rangeOf(bounds: Uint32Array, index: number): [start: number, end: number] {
  return [bounds[index] as number, bounds[index + 1] as number];
}

export function hashesOf({ bounds, hashes }: Split, index: number): Uint8Array {
  const [start, end] = rangeOf(bounds, index);
  return hashes.subarray(KEY_HASH_BYTES * start, KEY_HASH_BYTES * end);
}

/** Hashes keys and groups them by shard. */
export class ShardSplitter extends Owner {
  /** @internal */
  readonly handle: Handle<wasm.ShardSplitter>;

  constructor(shards: number, seed: bigint) {
    super();
    this.handle = new Handle(wasm.engine, () => wasm.ShardSplitter.create(shards, seed));
  }

  /** The index of the shard for `key`, and the hash by which that shard knows it. */
  route(key: Key): [index: number, hash: bigint] {
    const { binding, keys } = this.handle;
    const length = keys.write(key);
    return [binding.shardOf(length), binding.hashOf(length)];
  }

  addMany(keys: Keys): this {
    addBatches(this.handle, keys);
    return this;
  }

  /** Adds keys by two hashes each: with the seed of the filters, and with `routingSeed`. */
  addHashes(hashes: Uint8Array): void {
    this.handle.change((binding) => binding.addHashes(hashes));
  }

  get routingSeed(): bigint {
    return this.handle.binding.routingSeed();
  }

  /** Hands over the keys so far, and starts again with none. */
  split(): Split {
    const [bounds, hashes, places] = this.handle.call((binding) => binding.split());
    return { bounds, hashes, places };
  }
}
