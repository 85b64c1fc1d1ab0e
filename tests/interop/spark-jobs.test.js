// The jobs of examples/spark, on real Spark in local mode.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { it } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { StaticFilter } from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { project, samplesOf } from '../docs/samples.js';
import { MAIN, workspace } from '../node/support/cli.js';
import { range } from '../node/support/helpers.js';
import { contentsOf, serveFolder, shardFiles } from '../node/support/shards.js';

const MAYBESET = `--maybeset="${process.execPath}" "${MAIN}"`;
const SETTINGS = {
  'spark.driver.host': '127.0.0.1',
  'spark.ui.enabled': false,
  'spark.sql.shuffle.partitions': 3,
  // Small inputs must still make several tasks, each of several batches.
  'spark.sql.adaptive.enabled': false,
  'spark.sql.files.maxPartitionBytes': 200_000,
  'spark.sql.execution.arrow.maxRecordsPerBatch': 1000,
};

const HOT = [...range(30_000, 'https://ключ.example/'), 'two words', '#tag'];
const RECORDS = range(20_000, 'cold-').flatMap((cold, i) => (i % 4 ? [cold] : [cold, HOT[i]]));
const lines = (keys) => `${keys.join('\n')}\n`;

async function run(cli, program, args) {
  const env = { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', TZ: 'America/New_York' };
  const options = { cwd: cli.folder, env, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)(program, args, options)).stdout;
}

function submit(cli, script, ...args) {
  const settings = Object.entries(SETTINGS).flatMap((pair) => ['--conf', pair.join('=')]);
  return run(cli, 'spark-submit', [
    '--master',
    'local[2]',
    ...settings,
    resolve(root, script),
    ...args,
  ]);
}

/** Runs each of `jobs`, and returns their errors. */
async function submitAll(cli, jobs) {
  const list = JSON.stringify(jobs);
  const printed = await submit(cli, 'tests/interop/support/spark_jobs.py', list);
  return JSON.parse(printed.split('\n').findLast((line) => line.startsWith('[')));
}

/** Runs a statement in DuckDB, and returns its rows as text. */
async function sql(cli, statement) {
  const script = `import duckdb, json, sys
print(json.dumps(duckdb.execute(sys.argv[1]).fetchall(), default=str))`;
  return JSON.parse(await run(cli, 'python', ['-c', script, statement]));
}

function linesIn(folder) {
  const parts = fs.readdirSync(folder).filter((name) => name.startsWith('part-'));
  const texts = parts.map((name) => fs.readFileSync(join(folder, name), 'utf8'));
  return texts.flatMap((text) => text.split('\n').slice(0, -1)).sort();
}

it('build_shards.py writes the bytes of maybeset build --shards', async (t) => {
  const cli = workspace(t, {
    'windows.txt': `\ufeff${HOT.slice(0, 20_000).join('\r\n')}\r\n\r\n \tpadded\u3000\r\nlast`,
    'more.txt.gz': gzipSync(lines(HOT.slice(15_000))),
  });
  const args = ['windows.txt', 'more.txt.gz', '--shards=7', '--rate=0.001', '--metadata=-a ✓'];
  args.push(`--seed=${2n ** 64n - 5n}`);
  cli.ok(['build', ...args, '-o', 'alone']);
  await submit(cli, 'examples/spark/build_shards.py', ...args, '-o', 'spark');
  assert.equal(shardFiles(cli.path('spark')).length, 7);
  assert.deepEqual(contentsOf(cli.path('spark')), contentsOf(cli.path('alone')));
});

it('filter_records.py keeps just the lines that the filter may hold', async (t) => {
  const filter = StaticFilter.build(HOT);
  const records = [...RECORDS, '', '\u00a0', '  two words\t', HOT[0]];
  const cli = workspace(t, { 'hot set.mset': filter.toBytes(), 'log.txt': lines(records) });
  const args = ['hot set.mset', 'log.txt', '-o', 'kept'];
  await submit(cli, 'examples/spark/filter_records.py', ...args);
  const expected = records.filter((record) => record.trim() && filter.has(record.trim()));
  assert.ok(expected.length > 5002 && expected.length < 5400);
  assert.deepEqual(linesIn(cli.path('kept')), expected.sort());
});

it('the jobs take Parquet, sharded filters and URLs, and refuse bad input', async (t) => {
  const cli = workspace(t, {
    'log.txt': lines(RECORDS),
    'empty.txt': '',
    'latin.txt': Buffer.from('caf\xe9\n', 'latin1'),
    'wide.txt': Buffer.from('#tag\r\ntwo words\r\n', 'utf16le'),
    'table.csv.gz': gzipSync('#tag,1\n'),
    'one column.csv': 'ada\r\n',
    '-with commas.txt': 'a,b\r"c"\r',
  });
  const ids = Array.from({ length: 500 }, (_, i) => 2n ** 62n + 3n * BigInt(i));
  cli.ok('build --shards 4 --rate 1e-9 -o ids', lines(ids));
  cli.ok(`build --shards 6 --rate 1e-9 --seed ${2n ** 63n + 1n} -o hot`, lines(HOT));
  cli.ok('build --shards 2 -o none --allow-empty');
  const mixed = ['--shards=2', '--', 'one column.csv', '-with commas.txt'];
  cli.ok(['build', '-o', 'mixed', ...mixed]);
  const publicKey = cli.ok('keygen -o key.pem').trim();
  const { url, shardRequests } = await serveFolder(t, cli.path('hot'));
  // The times cross the hour that New York's clocks repeat.
  await sql(
    cli,
    `copy (select if(i = 1, null, ${2n ** 62n} + i) id, i / 7 score, [i, null] list,
        timestamptz '2025-11-02 04:00:00.000001Z' + to_seconds(5 * i) seen,
        case i when 1 then e'two\\nlines' when 2 then null when 3 then '#tag' else 'x' end note
      from range(3000) t(i)) to 'events.parquet';
    copy (from 'events.parquet' where id is null or (id - ${2n ** 62n}) % 3 = 0
      and id < ${2n ** 62n + 1500n}) to 'ids.parquet'`,
  );

  const [build, filter] = ['build_shards.py', 'filter_records.py'];
  const errors = await submitAll(cli, [
    [build, 'ids.parquet', '--column=id', '--shards=4', '--rate=1e-9', '-o', 'spark-ids'],
    [build, 'empty.txt', '--shards=2', '--allow-empty', '-o', 'spark-none'],
    [
      build,
      'ids.parquet',
      '--column=id',
      '--shards=4',
      '--rate=1e-9',
      '--sign=key.pem',
      MAYBESET,
      '-o',
      'signed',
    ],
    [filter, 'signed', 'events.parquet', '--column=id', '-o', 'by-id'],
    [filter, 'hot', 'events.parquet', '--column=note', '-o', 'by-note'],
    [filter, url, 'log.txt', '-o', 'by-url'],
    [build, '-o', 'spark-mixed', ...mixed],
    [build, 'wide.txt', '--shards=2', '-o', 'bad'],
    [build, 'log.txt', 'table.csv.gz', '--shards=2', '-o', 'bad'],
    [filter, 'hot', 'wide.txt', '-o', 'cut-wide'],
    [filter, 'hot', 'table.csv.gz', '-o', 'cut-table'],
    [build, 'latin.txt', '--shards=2', '-o', 'bad'],
    [build, 'empty.txt', '--shards=2', '-o', 'bad'],
    [build, 'log.txt', '--shards=2', '--rate=2', '-o', 'bad'],
    [filter, 'hot', 'events.parquet', '--column=score', '-o', 'bad'],
    [filter, new URL('../gone/', url).href, 'log.txt', '-o', 'bad'],
  ]);
  assert.deepEqual(errors.slice(0, 7), Array(7).fill(null));

  await t.test('builds from 64-bit integers, no keys, and a CSV file of bare keys', () => {
    for (const name of ['ids', 'none', 'mixed']) {
      assert.deepEqual(contentsOf(cli.path(`spark-${name}`)), contentsOf(cli.path(name)));
    }
  });

  await t.test('signs what it builds', () => {
    assert.equal(cli.ok(`query signed ${ids[0]} --public-key ${publicKey}`), `maybe\t${ids[0]}\n`);
  });

  await t.test('passes rows through unchanged', async () => {
    const rows = (from) => sql(cli, `select * replace (epoch_us(seen) as seen), id::text ${from}`);
    const kept = await rows(`from 'by-id/*.parquet' order by id`);
    assert.equal(kept.length, ids.length);
    assert.deepEqual(kept, await rows(`from 'ids.parquet' where id is not null order by id`));
  });

  await t.test('asks about any text, and drops nulls', async () => {
    const notes = await sql(cli, `select note from 'by-note/*.parquet' order by note`);
    assert.deepEqual(notes.flat(), ['#tag']);
  });

  await t.test('downloads each shard once, since Spark SQL routes keys as we do', () => {
    const hot = new Set(HOT);
    assert.deepEqual(linesIn(cli.path('by-url')), RECORDS.filter((key) => hot.has(key)).sort());
    const expected = shardFiles(cli.path('hot')).map((name) => `/hot/${name}`);
    assert.deepEqual(shardRequests().sort(), expected);
  });

  await t.test('fails with the cause, and writes nothing', () => {
    const misread = [/wide\.txt has a zero byte/, /table\.csv\.gz is CSV/];
    const others = [/not UTF-8 text/, /no keys/, /rate` must be/, /not double/, /status 404/];
    for (const [i, cause] of [...misread, ...misread, ...others].entries()) {
      assert.match(errors[7 + i], cause);
    }
    assert.ok(!fs.existsSync(cli.path('bad')));
  });
});

it("the README's samples run", async (t) => {
  const cli = { folder: project(t) };
  fs.writeFileSync(join(cli.folder, 'hot-ids'), '17\n');
  await sql(cli, "COPY (FROM range(10, 20) ids(user_id)) TO 'log.parquet'");
  const [{ code }, program] = samplesOf('examples/spark/README.md');
  const local = code
    .replace(/^pip .*/m, '')
    .replace('///events', '///log.parquet')
    .replaceAll('hdfs:///', '');
  const locally = 'spark-submit --master local[2] --conf spark.ui.enabled=false';
  const script = `PATH=$PWD/node_modules/.bin:$PATH\n${local.replaceAll('spark-submit', locally)}`;
  await run(cli, 'bash', ['--norc', '-efc', script]);
  assert.deepEqual(await sql(cli, "FROM 'hot-events/*.parquet'"), [[17]]);

  fs.writeFileSync(join(cli.folder, 'job.py'), program.code);
  assert.match(await submit(cli, join(cli.folder, 'job.py')), /^\[17\]$/m);
});
