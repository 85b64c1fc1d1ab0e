// The manifest of a sharded folder, and the names of its files. docs/formats/shards.md specifies them.

import { adopt, bind } from '../core/binding.js';
import type { FilterInfo } from '../core/filter.js';
import { Handle } from '../core/handle.js';
import type { Key } from '../core/keys.js';
import { Structure } from '../core/structure.js';
import * as wasm from '../generated/shards.js';

export const MANIFEST_FILE = 'manifest.mset';
/** Matches what `fileOf` returns, and captures the checksum. */
export const SHARD_FILE: RegExp = /^shard-\d{5}-([\da-f]{16})\.mset$/;

/** What `info()` tells of a sharded filter. `byteLength` is that of all its files. */
export interface ShardedFilterInfo extends FilterInfo {
  /** How many shards it has. */
  shards: number;
}

/** @internal */
export class ShardManifest extends Structure {
  static fromBytes = bind(this, 'sharded', wasm.engine, wasm.ShardManifest);

  declare readonly handle: Handle<wasm.ShardManifest>;

  /** Starts a manifest, which must `record` every shard before it is saved. */
  static create(shards: number, seed: bigint, metadata: string): ShardManifest {
    return adopt(ShardManifest, () => wasm.ShardManifest.create(shards, seed, metadata));
  }

  record(index: number, shard: Uint8Array): void {
    this.handle.call((binding) => binding.record(index, shard));
  }

  /** Loads `bytes`, unless they are damaged or are not the shard at `index`. */
  loadShard(index: number, bytes: Uint8Array): Handle<wasm.Shard> {
    return new Handle(wasm.engine, () => this.handle.binding.loadShard(index, bytes));
  }

  /** The index of the shard for `key`, and the hash by which that shard knows it. */
  route(key: Key): [index: number, hash: bigint] {
    const { binding, keys } = this.handle;
    const length = keys.write(key);
    return [binding.shardOf(length), binding.hashOf(length)];
  }

  indexes(): number[] {
    return Array.from({ length: this.handle.binding.shards() }, (_, index) => index);
  }

  /** A name holds its file's checksum, so a rebuild never changes a file that a reader may want. */
  fileOf(index: number): string {
    const checksum = this.handle.binding.checksum(index).toString(16).padStart(16, '0');
    return `shard-${`${index}`.padStart(5, '0')}-${checksum}.mset`;
  }

  override info(): ShardedFilterInfo {
    const { binding } = this.handle;
    const own = super.info();
    const byteLength = own.byteLength + binding.shardBytes();
    return { ...own, byteLength, falsePositiveRate: binding.rate(), shards: binding.shards() };
  }
}
