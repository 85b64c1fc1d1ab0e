import { MAX_SHARDS } from '../../core/limits.js';
import { quotedError } from '../messages.js';

/** What decides a key's shard and its hash. All parts of one build must agree on it. */
export interface Layout {
  shards: number;
  seed: bigint;
}

export function checkShardCount(shards: number): number {
  if (Number.isInteger(shards) && shards >= 1 && shards <= MAX_SHARDS) return shards;
  const expected = `a whole number from 1 to ${MAX_SHARDS}, not ${shards}`;
  throw quotedError('INVALID_OPTION', 'shards', (name) => `${name} must be ${expected}`);
}
