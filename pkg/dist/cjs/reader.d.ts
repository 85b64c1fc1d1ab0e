/**
 * Loads and queries a `StaticFilter`, and does nothing else, for the smallest download.
 *
 * @module
 */
export type { Fetch, FromBytes, FromJSON } from './core/binding.js';
export { type ErrorCode, MaybesetError } from './core/errors.js';
export type { FilterInfo } from './core/filter.js';
export type { Bytes, Key, Keys } from './core/keys.js';
export { StaticFilter } from './ribbon/static-reader.js';
