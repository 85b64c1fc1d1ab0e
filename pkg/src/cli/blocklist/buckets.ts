import { createHash } from 'node:crypto';
import type { FeedReader } from '../../blocklist/feed-reader.js';
import {
  bucketFile,
  bucketSeal,
  type Manifest,
  prefixBitsFor,
  prefixOf,
  sha256,
  splitNames,
} from '../../blocklist/manifest.js';

export interface Buckets {
  layout: Pick<Manifest, 'buckets' | 'prefixBits'>;
  /** By name. An empty bucket has one too, since a missing file proves nothing. */
  files: Map<string, Uint8Array>;
}

/** The SHA-256 of every entry, grouped by prefix. */
export async function makeBuckets({ handle }: FeedReader): Promise<Buckets> {
  const names = splitNames(handle.call((binding) => binding.names()));
  const hashes = [...new Set(names.map((name) => createHash('sha256').update(name).digest('hex')))];
  const prefixBits = prefixBitsFor(hashes.length);
  const groups = Array.from({ length: 2 ** prefixBits }, (): string[] => []);
  for (const hash of hashes.sort()) groups[prefixOf(hash, prefixBits)]?.push(hash);

  const contents = groups.map((group) => Buffer.from(group.join(''), 'hex'));
  const layout = { buckets: await sha256(Buffer.concat(contents)), prefixBits };
  const files = new Map<string, Uint8Array>();
  for (const [prefix, content] of contents.entries()) {
    const seal = Buffer.from(await bucketSeal(layout, prefix, content), 'hex');
    files.set(bucketFile(layout, prefix), Buffer.concat([content, seal]));
  }
  return { layout, files };
}
