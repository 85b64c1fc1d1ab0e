// Limits that Rust has too, and that are needed before any call into it. The type checker cannot
// compare the two, so tests/node/constants.test.js does.

export const BATCH_KEYS = 256;
export const MAX_FILE_BYTES: number = 2 ** 30;
export const MAX_KEY_BYTES: number = 2 ** 24;
export const MAX_METADATA_BYTES = 0xffff;
export const MAX_SHARDS = 100_000;
