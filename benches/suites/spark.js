// The CPU time of the Spark build: that of the JVM and of Python together. It needs Rust and a JDK.

import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { usePythonPackage } from '../../scripts/lib/python.js';
import { root } from '../../scripts/lib/shell.js';
import { measureCommand } from '../lib/cli.js';
import { figure, heading } from '../lib/report.js';
import { urls } from '../lib/urls.js';

const MILLIONS = 10;
const ROUNDS = 3;
const TICKS_PER_SECOND = 100;
const JOB = join(root, 'examples/spark/build_shards.py');

/** Spark does not wait for its Python workers, so only the whole machine's count includes them. */
function busySeconds() {
  const [, user, nice, system] = readFileSync('/proc/stat', 'utf8').split(/ +/).map(Number);
  return (Number(user) + Number(nice) + Number(system)) / TICKS_PER_SECOND;
}

/** @param {string} list */
function cpuSeconds(list) {
  const settings = ['--master=local[2]', '--conf=spark.ui.enabled=false'];
  const before = busySeconds();
  const { status, stderr } = spawnSync(
    'spark-submit',
    [...settings, JOB, list, '--shards=100', '-o', `${list}.spark`],
    { cwd: folder, env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1' }, maxBuffer: 2 ** 28 },
  );
  if (status !== 0) throw new Error(`the job failed:\n${stderr}`);
  return busySeconds() - before;
}

usePythonPackage();
const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
try {
  const [one, many] = [join(folder, 'one.txt'), join(folder, 'many.txt')];
  writeFileSync(one, 'key\n');
  for (let seed = 1; seed <= MILLIONS; seed++) {
    appendFileSync(many, `${urls(1_000_000, seed).join('\n')}\n`);
  }
  const runs = Array.from({ length: ROUNDS }, () => {
    const start = cpuSeconds(one);
    return { start, work: cpuSeconds(many) - start };
  }).sort((a, b) => a.work - b.work);

  measureCommand(['build', many, '--shards=100', '-o', `${many}.alone`]);
  /** @param {string} maker */
  const manifest = (maker) => readFileSync(`${many}.${maker}/manifest.mset`);
  if (!manifest('spark').equals(manifest('alone'))) throw new Error('the two builds differ');

  heading(`build_shards.py --shards 100, ${MILLIONS}M URLs, on an otherwise idle machine`);
  const { start = 0, work = 0 } = runs[ROUNDS >> 1] ?? {};
  const beside = runs.map((run) => (run.work / MILLIONS).toFixed(2)).join(', ');
  figure('CPU, less a run of one key', work / MILLIONS, 'µs a key', { atMost: 1, beside });
  figure('A run of one key', start, 'CPU seconds');
} finally {
  rmSync(folder, { recursive: true });
}
