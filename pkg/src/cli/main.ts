#!/usr/bin/env node

import { check } from './blocklist/check.js';
import { EXIT, group } from './command.js';
import { filter } from './commands/filter.js';
import { info } from './commands/info.js';
import { query } from './commands/query.js';
import { inFile, messageOf } from './errors.js';
import { note } from './output.js';

/** The commands that only read start without the code that writes, and its libraries. */
const others = () => import('./other-commands.js');

const maybeset = group('Compact sets that answer "no" or "maybe".', {
  build: async () => (await others()).build,
  publish: async () => (await others()).publish,
  keygen: async () => (await others()).keygen,
  query,
  filter,
  info,
  merge: async () => (await others()).merge,
  plan: async () => (await others()).plan,
  shards: async () => (await others()).shards,
  blocklist: group('Publish a blocklist of URLs, and check URLs against one.', {
    publish: async () => (await others()).publishFeeds,
    check,
    extension: async () => (await import('./extension/command.js')).extension,
  }),
  parquet: async () => (await others()).parquet,
});

function fail(error: unknown): never {
  const { path } = Object(error);
  note(`maybeset: ${messageOf(path ? inFile(path, error) : error)}`);
  process.exit(EXIT.error);
}

await maybeset.run(process.argv.slice(2), 'maybeset').catch(fail);
