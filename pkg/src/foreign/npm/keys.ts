// What each package makes of a key. Their quirks are kept, since the bits that a key once set are
// the only ones by which it can be found.

import { contentOf, type Key } from '../../core/keys.js';

const SURROGATE = /[\ud800-\udfff]/;

/**
 * `bloomfilter` turns every key into a string, and hashes its UTF-16 units with 64-bit FNV-1a. This
 * gives the upper and lower halves.
 *
 * Rust has the same hash for text that is already bytes. For a string, going through UTF-8 would
 * lose lone surrogates, and be slower than the package itself.
 */
export function bloomfilterHash(key: Key): [number, number] {
  // Refuses what is no key.
  if (typeof key !== 'string' && typeof key !== 'number') contentOf(key);
  const text = `${key}`;
  // The FNV prime is this plus 2^40. At the top level, a bundler would make it a variable, which is slower.
  const PRIME_LOW = 0x1b3;
  // The lower half is kept as two 16-bit digits, so that no product loses its carry.
  let upper = 0xcbf29ce4 | 0;
  let middle = 0x8422;
  let low = 0x2325;
  for (let i = 0; i < text.length; i++) {
    low ^= text.charCodeAt(i);
    const lowProduct = Math.imul(low, PRIME_LOW);
    const middleProduct = Math.imul(middle, PRIME_LOW) + (lowProduct >> 16);
    const shifted = (middle << 24) | (low << 8);
    upper = (Math.imul(upper, PRIME_LOW) + shifted + (middleProduct >> 16)) | 0;
    middle = middleProduct & 0xffff;
    low = lowProduct & 0xffff;
  }
  return [upper, (middle << 16) | low];
}

/**
 * `bloom-filters` hashes every number as it does the empty string. Its encoder takes any surrogate
 * for the first of a pair, and whatever follows for the second.
 */
export function asInBloomFilters(key: Key): Key {
  if (typeof key === 'number' || typeof key === 'bigint') return '';
  if (typeof key !== 'string' || !SURROGATE.test(key)) return key;
  return key.replace(/[\ud800-\udfff].?/gs, (pair) => {
    const [high, low] = [pair.charCodeAt(0) & 0x3ff, pair.charCodeAt(1) & 0x3ff];
    return String.fromCharCode(0xd800 | high, 0xdc00 | low);
  });
}
