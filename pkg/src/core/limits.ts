// Copies of Rust's limits, which are needed before any call into Rust. tests/node/constants.test.js
// checks that they match.

export const BATCH_KEYS = 256;
export const MAX_FILE_BYTES: number = 2 ** 30;
export const MAX_KEY_BYTES: number = 2 ** 24;
export const MAX_METADATA_BYTES = 0xffff;
export const MAX_SHARDS = 100_000;
