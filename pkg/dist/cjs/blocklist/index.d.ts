export { canonicalizeUrl } from './canonicalize.js';
export { BlocklistClient, type BlocklistClientOptions, type BlocklistInfo } from './client.js';
export type { Verdict } from './edition.js';
export type { Lines } from './feed-reader.js';
export type { SkippedLine } from './list-reader.js';
export type { Urls } from './lookup.js';
