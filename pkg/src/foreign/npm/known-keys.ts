// Some JSON does not show how its keys were hashed. Only keys that it must hold can show that.

import { optionError } from '../../core/errors.js';
import type { Keys } from '../../core/keys.js';
import type { ImportedFilter } from './imported-filter.js';
import type { Parts } from './json.js';

const OPTION = 'knownKeys';

/** Refuses a counting filter, unless it is empty, and so has no key to miss. */
export function checkNeedsNoKnownKeys({ origin, stages }: Parts): void {
  if (origin !== 'bloom-filters/CountingBloomFilter' || !stages[0]?.bytes.some(Boolean)) return;
  throw optionError(
    'INVALID_OPTION',
    OPTION,
    (name) =>
      `this CountingBloomFilter may be from bloom-filters 1.3, which hashed in another way and saved the same JSON; to check, give ${name} with several keys that it holds`,
  );
}

export function checkHolds(filter: ImportedFilter, knownKeys: Keys): void {
  const answers = filter.hasMany(knownKeys);
  if (answers.length === 0) {
    throw optionError(
      'INVALID_OPTION',
      OPTION,
      (name) => `${name} is empty, and so proves nothing; give several keys that the filter holds`,
    );
  }
  // The keys themselves may be private.
  const missed = answers.filter((answer) => answer === 0).length;
  if (missed === 0) return;
  throw optionError(
    'INCOMPATIBLE',
    OPTION,
    (name) =>
      `the filter misses ${missed} of the ${answers.length} keys given as ${name}; if they were added in just that form, it was hashed in another way, as by an earlier release, so build it again from its keys`,
  );
}
