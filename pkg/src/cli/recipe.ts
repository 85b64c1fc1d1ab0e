// The options that `build` and `publish` share, and the input that they describe.

import { KEY_HASH_BYTES } from '../core/keys.js';
import { grouped, noKeys } from '../publisher/messages.js';
import type { Recipe } from '../publisher/recipe.js';
import { numeric, type Values } from './command.js';
import { readEntries } from './entries.js';
import { progress } from './output.js';
import { type KeyBatches, keySource, readLists } from './records/keys.js';
import { KEY_OPTIONS, keyOptions, listOptions } from './records/options.js';
import { ALLOW_EMPTY_OPTION } from './save.js';
import { solveInThreads } from './shards/solve.js';

export const RECIPE_OPTIONS = {
  rate: { value: 'P', help: 'how often an absent key may answer "maybe" (default: 0.01)' },
  'known-absent': {
    value: 'FILE',
    repeats: true,
    help: 'for static and exact-set: keys that must answer "no"',
  },
  'known-absent-column': {
    value: 'C',
    help: 'those files are tables, and this is their key column',
  },
  'known-absent-delimiter': { value: 'CHAR', help: 'of those tables (default: as found)' },
  'known-absent-field': {
    value: 'PATH',
    help: 'those files are JSON, and this is their key field',
  },
  'value-bits': {
    value: 'N',
    help: 'for static-map, whose lines are KEY<tab>VALUE (default: what the largest needs)',
  },
  shards: { value: 'N', help: 'split the keys among N static filters, in a folder' },
  seed: { value: 'N', help: 'chooses the hash: a whole number, or random (default: 0)' },
  metadata: { value: 'TEXT', help: 'a note to save with it' },
  'allow-empty': ALLOW_EMPTY_OPTION,
  ...KEY_OPTIONS,
} as const;

export interface FileRecipe extends Recipe {
  keys: KeyBatches;
}

/** The inputs are read lazily, when the recipe's batches are iterated. */
export function recipeOf(inputs: string[], values: Values<typeof RECIPE_OPTIONS>): FileRecipe {
  const { 'known-absent': absentFiles, 'allow-empty': allowEmpty = false, metadata } = values;
  const source = keyOptions(values);
  const optionsFor = listOptions('known-absent', values);
  const { keys, hashes } = keySource(inputs, source);
  return {
    keys: counted(keys, allowEmpty),
    hashes: (seeds) => counted(hashes(seeds), allowEmpty, KEY_HASH_BYTES * seeds.length),
    entries: counted(readEntries(inputs, source), allowEmpty),
    knownAbsent: absentFiles && readLists(absentFiles, optionsFor),
    valueBits: numeric('value-bits', values['value-bits']),
    solveShards: solveInThreads,
    options: {
      falsePositiveRate: numeric('rate', values.rate),
      seed: seedOf(values.seed),
      metadata,
    },
  };
}

function seedOf(text: string | undefined): bigint | 'random' | undefined {
  if (text === undefined || text === 'random') return text;
  if (/^\d+$/.test(text)) return BigInt(text);
  throw new Error(`--seed must be a whole number or random, not "${text}"`);
}

/** Shows progress, and fails at the end if there were no keys. */
async function* counted<Batch extends { length: number }>(
  batches: AsyncIterable<Batch>,
  allowEmpty: boolean,
  lengthPerKey = 1,
): AsyncIterable<Batch> {
  let count = 0;
  for await (const keys of batches) {
    count += keys.length / lengthPerKey;
    progress(`${grouped(count)} keys read`);
    yield keys;
  }
  if (count === 0 && !allowEmpty) throw noKeys();
}
