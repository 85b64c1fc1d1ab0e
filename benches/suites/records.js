// `maybeset filter` beside DuckDB's exact join. Each writes the records that it keeps to a file.

import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureCommand } from '../lib/cli.js';
import { timeDuckDb } from '../lib/duckdb.js';
import { figure, heading } from '../lib/report.js';
import { median } from '../lib/timing.js';
import { randomSource, urls } from '../lib/urls.js';

const PART = 100_000;
const ROUNDS = 5;

const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
const path = (/** @type {string} */ name) => join(folder, name);
const hot = urls(1_000_000, 1);
const linesIn = (/** @type {string} */ name) =>
  `read_csv('${name}', header = false, columns = {url: VARCHAR})`;

/**
 * @typedef {object} Format
 * @property {string} file
 * @property {string} header
 * @property {(id: number, url: string) => string} record
 * @property {string[]} flags
 * @property {string} source how DuckDB reads it
 */

/** @type {Format} */
const TABLE = {
  file: 'table.csv',
  header: 'id,url,status\n',
  record: (id, url) => `${id},${url},200`,
  flags: ['--column', 'url'],
  source: `'table.csv'`,
};
/** @type {Format} */
const QUOTED = { ...TABLE, record: (id, url) => `${id},"${url}","found, ""at last"""` };
/** @type {Format} */
const JSON_LINES = {
  file: 'records.jsonl',
  header: '',
  record: (id, url) => JSON.stringify({ id, url, time: '2026-01-01', status: 200 }),
  flags: ['--field', 'url'],
  source: `'records.jsonl'`,
};
/** @type {Format} */
const LINES = {
  file: 'lines.csv',
  header: '',
  record: (_, url) => url,
  flags: ['--lines'],
  source: linesIn('lines.csv'),
};

/**
 * One record in ten is hot.
 * @param {Format} format
 * @param {number} count
 */
function writeRecords({ file, header, record }, count) {
  writeFileSync(path(file), header);
  const random = randomSource(0);
  for (let first = 0; first < count; first += PART) {
    const records = urls(PART, 2 + first / PART).map((url, i) =>
      record(first + i, (random() % 10 === 0 && hot[random() % hot.length]) || url),
    );
    appendFileSync(path(file), `${records.join('\n')}\n`);
  }
}

/**
 * @param {string} label
 * @param {Format} format
 * @param {{ flags?: string[], atLeast?: number }} options
 */
function compare(label, { file, flags, source }, { flags: more = [], atLeast } = {}) {
  const sql = `COPY (FROM ${source} AS records SEMI JOIN ${linesIn('hot.txt')} AS hot USING (url)) TO 'kept-${file}'`;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const output = openSync(path('kept'), 'w');
    const run = measureCommand(['filter', path('hot.mset'), path(file), ...flags, ...more], output);
    closeSync(output);
    return { ...run, peer: timeDuckDb(sql, folder) };
  });
  const ours = median(rounds.map(({ seconds }) => seconds));
  const theirs = median(rounds.map(({ peer }) => peer));
  const peak = Math.max(...rounds.map(({ peakMegabytes }) => peakMegabytes));
  const beside = `${ours.toFixed(2)} s in ${peak.toFixed(0)} MB; DuckDB ${theirs.toFixed(2)} s`;
  figure(label, theirs / ours, 'times as fast', atLeast ? { atLeast, beside } : { beside });
}

try {
  writeFileSync(path('hot.txt'), `${hot.join('\n')}\n`);
  measureCommand(['build', path('hot.txt'), '-o', path('hot.mset')]);

  heading('maybeset filter, against 1M hot URLs');
  writeRecords(TABLE, 10_000_000);
  compare('--column, 10M rows', TABLE, { atLeast: 1.5 });
  compare('… with --exact', TABLE, { flags: ['--exact', path('hot.txt')] });
  writeRecords(QUOTED, 10_000_000);
  compare('… with quotes, some of them doubled', QUOTED);
  writeRecords(TABLE, PART);
  compare('… 100,000 rows', TABLE);
  writeRecords(JSON_LINES, 5_000_000);
  compare('--field, 5M JSON Lines', JSON_LINES, { atLeast: 1 });
  writeRecords(LINES, 10_000_000);
  compare('10M lines', LINES);
} finally {
  rmSync(folder, { recursive: true });
}
