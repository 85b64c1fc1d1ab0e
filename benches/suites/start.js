// How long whole processes take that do next to nothing, beside Node with an empty script.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StaticFilter } from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { figure, heading } from '../lib/report.js';
import { race } from '../lib/timing.js';

const ROUNDS = 31;
/** Node 20 would parse any extra certificates in every process, which hides the difference. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** @param {string[]} args */
const node =
  (...args) =>
  () =>
    execFileSync(process.execPath, args, { cwd: root, env });

const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
try {
  const file = join(folder, 'keys.mset');
  writeFileSync(file, StaticFilter.build(['key']).toBytes());
  const contenders = {
    bare: node('--input-type=module', '--eval=0'),
    imported: node('--input-type=module', `--eval=import 'maybeset'`),
    required: node(`--eval=require('maybeset')`),
    query: node('pkg/dist/node/cli.js', 'query', file, 'key'),
  };
  const { bare, imported, required, query } = race(contenders, 1e6, ROUNDS);
  heading(`Starting, as times the ${bare.toFixed(0)} ms of Node ${process.versions.node} alone`);
  figure(`import 'maybeset'`, imported / bare, 'times', { atMost: 1.5 });
  figure(`require('maybeset')`, required / bare, 'times');
  figure('maybeset query, of one key', query / bare, 'times', { atMost: 2 });
} finally {
  rmSync(folder, { recursive: true });
}
