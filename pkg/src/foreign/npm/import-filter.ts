import { fromBase64 } from '../../core/base64.js';
import { checkSize, MaybesetError } from '../../core/errors.js';
import { handOver } from '../../core/incoming-file.js';
import { asBytes, type Keys } from '../../core/keys.js';
import { checkOptions } from '../../core/options.js';
import { decode } from '../../core/text.js';
import * as wasm from '../../generated/foreign-imports.js';
import { ImportedFilter } from './imported-filter.js';
import { ORIGINS, readParts } from './json.js';
import { checkHolds, checkNeedsNoKnownKeys } from './known-keys.js';

/** Parsing much more would end the process for lack of memory. */
const MAX_JSON_BYTES = 2 ** 28;
/** How every file of this package's starts, and no JSON does; and the same in base64. */
const [FILE_START, BASE64_START] = ['MS', 'TV'];

/** The options of {@link importFilter}. */
export interface ImportOptions {
  /**
   * Several keys that were added to the filter, and not removed. If it misses one, the import fails
   * with `INCOMPATIBLE`. The JSON of a `CountingBloomFilter` needs them.
   */
  knownKeys?: Keys | undefined;
}

/**
 * Opens a Bloom filter that the npm package `bloomfilter` or `bloom-filters` saved, without its keys.
 *
 * @param saved What their `toJSON()` or `saveAsJSON()` returned, as an object, JSON text or its
 * UTF-8; or what an imported filter's own `toBytes()` or `toJSON()` returned.
 *
 * @example
 * const filter = importFilter(await readFile('filter.json'));
 * filter.has('ada');
 */
export function importFilter(saved: object | string, options: ImportOptions = {}): ImportedFilter {
  checkOptions(options, ['knownKeys']);
  const { knownKeys } = options;
  const content = unwrapped(saved);
  const file = asBytes(content);
  const filter = file ? fromFile(file) : fromJson(content, knownKeys);
  try {
    if (knownKeys !== undefined) checkHolds(filter, knownKeys);
    return filter;
  } catch (error) {
    filter.free();
    throw error;
  }
}

function fromFile(file: Uint8Array): ImportedFilter {
  return ImportedFilter.around(() => wasm.NpmFilter.fromFile(...handOver(wasm.engine(), file)));
}

function fromJson(json: unknown, knownKeys: Keys | undefined): ImportedFilter {
  const parts = readParts(json);
  if (knownKeys === undefined) checkNeedsNoKnownKeys(parts);
  const { origin, seed, stages, growth = [0, 0, 0] } = parts;
  return ImportedFilter.around(() =>
    wasm.NpmFilter.create(ORIGINS.indexOf(origin), seed, stages, ...growth),
  );
}

/** The bytes of a file, or else parsed JSON. Stores often encode either as JSON once more. */
function unwrapped(saved: unknown): unknown {
  const bytes = asBytes(saved);
  if (bytes) {
    if (decode(bytes.subarray(0, FILE_START.length)) === FILE_START) return bytes;
    checkSize('JSON', bytes.length, MAX_JSON_BYTES);
    return unwrapped(decode(bytes));
  }
  if (typeof saved !== 'string') return saved;
  // This drops a byte-order mark too.
  const text = saved.trim();
  return text.startsWith(BASE64_START) ? fromBase64(text) : unwrapped(parsed(text));
}

function parsed(text: string): unknown {
  checkSize('JSON', text.length, MAX_JSON_BYTES);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message =
      'the saved filter is not whole JSON in UTF-8; unpack it if it is gzip, convert it if it is UTF-16, or else save it again';
    throw new MaybesetError('CORRUPT_DATA', message, { cause });
  }
}
