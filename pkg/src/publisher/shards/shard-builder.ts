import { StaticFilter, type StaticFilterBuilder } from '../../ribbon/static-filter.js';
import type { Layout } from './layout.js';

/** One finished shard. */
export interface BuiltShard {
  layout: Layout;
  index: number;
  bytes: Uint8Array;
}

/** Builds one shard from the hashes that a `ShardSplitter` made. */
export class ShardBuilder {
  readonly layout: Layout;
  readonly index: number;
  private readonly builder: StaticFilterBuilder;

  constructor(layout: Layout, index: number, falsePositiveRate: number | undefined) {
    this.layout = layout;
    this.index = index;
    // Only the manifest has metadata, so that a shard whose keys are the same keeps its name.
    this.builder = StaticFilter.builder({ falsePositiveRate, seed: layout.seed });
  }

  add(hashes: Uint8Array, { areAbsent = false } = {}): void {
    this.builder.addHashes(hashes, areAbsent);
  }

  /** Builds the shard, and frees the builder. */
  finish(): BuiltShard {
    const filter = this.builder.build();
    this.builder.free();
    const bytes = filter.toBytes();
    filter.free();
    return { layout: this.layout, index: this.index, bytes };
  }
}
