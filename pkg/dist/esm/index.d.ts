/**
 * Every filter, sketch and client. A bundler keeps only those that a program imports.
 *
 * @module
 */
export type { SkippedLine } from './blocklist/adblock/skip.js';
export { canonicalizeUrl } from './blocklist/canonicalize.js';
export type { Lines } from './blocklist/feed-reader.js';
export type { Urls } from './blocklist/lookup.js';
export type { BloomFilterInfo, CounterFilterInfo } from './bloom/shape.js';
export type { Fetch, FromBytes, FromJSON } from './core/binding.js';
export type { Builder } from './core/builder.js';
export type { DeletableFilter } from './core/deletable-filter.js';
export { type ErrorCode, MaybesetError } from './core/errors.js';
export type { Filter, FilterInfo } from './core/filter.js';
export type { Bytes, Key, Keys } from './core/keys.js';
export type { MutableFilter } from './core/mutable-filter.js';
export type { CapacityOptions, FilterOptions, StructureOptions } from './core/options.js';
export type { Structure, StructureInfo } from './core/structure.js';
export type { FingerprintFilter, FingerprintFilterInfo } from './fingerprint/fingerprint-filter.js';
export * from './foreign/index.js';
export * from './kinds.js';
export { type AnyStructure, load } from './load.js';
export { type Estimate, plan } from './plan.js';
export * from './published/index.js';
export { type LineFilterOptions, LineFilterStream } from './records/line-filter-stream.js';
export type { KnownAbsentBuilder, StaticFilterOptions } from './ribbon/known-absent-builder.js';
export type { Entries } from './ribbon/map-entries.js';
export type { AddOptions, ClockOptions, CopyOptions, RetentionOptions, SeenSetOptions, StoredSeenSetOptions, UserId, } from './seen/options.js';
export type { SendMessage, SyncTarget } from './seen/sync.js';
export type { KeyForm, ListedKey, ListOptions } from './sketch/listed-keys.js';
export type { FrequencySketch, Sketch } from './sketch/sketch.js';
