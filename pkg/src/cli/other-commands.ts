// The commands that main.ts loads late. They share most of their code, so they are loaded together.

export { publishFeeds } from './blocklist/publish.js';
export { build } from './commands/build.js';
export { keygen } from './commands/keygen.js';
export { merge } from './commands/merge.js';
export { parquet } from './commands/parquet.js';
export { plan } from './commands/plan.js';
export { publish } from './commands/publish.js';
export { shards } from './shards/steps.js';
