#!/usr/bin/env node

import { check } from './blocklist/check.js';
import { publishFeeds } from './blocklist/publish.js';
import { EXIT, group } from './command.js';
import { build } from './commands/build.js';
import { filter } from './commands/filter.js';
import { info } from './commands/info.js';
import { keygen } from './commands/keygen.js';
import { merge } from './commands/merge.js';
import { parquet } from './commands/parquet.js';
import { plan } from './commands/plan.js';
import { publish } from './commands/publish.js';
import { query } from './commands/query.js';
import { inFile, messageOf } from './errors.js';
import { extension } from './extension/command.js';
import { note } from './output.js';
import { shards } from './shards/steps.js';

const maybeset = group('Compact sets that answer "no" or "maybe".', {
  build,
  publish,
  keygen,
  query,
  filter,
  info,
  merge,
  plan,
  shards,
  blocklist: group('Publish a blocklist of URLs, and check URLs against one.', {
    publish: publishFeeds,
    check,
    extension,
  }),
  parquet,
});

function fail(error: unknown): never {
  const { path } = Object(error);
  note(`maybeset: ${messageOf(path ? inFile(path, error) : error)}`);
  process.exit(EXIT.error);
}

await maybeset.run(process.argv.slice(2), 'maybeset').catch(fail);
