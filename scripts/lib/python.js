// Python: the tools that check it, the libraries that tests compare with, and the package's wheel.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { useRust } from './rust.js';
import { root, run, which } from './shell.js';
import { cached, installFromConda, installFromDebian, useCached } from './toolchain.js';

const OLDEST = '3.10';
const PYTEST = 'pytest==9.2.0';
const PACKAGES = [
  ...['maturin==1.17.3', PYTEST, 'ruff==0.17.8', 'mypy==2.5.0'],
  // The libraries whose columns the package reads. Spark's jars hold Guava too.
  ...['numpy==2.4.6', 'pandas==3.1.2', 'polars==2.2.0', 'pyarrow==27.0.0', 'duckdb==2.0.1'],
  'pyspark==4.3.0',
  // The server of the guide.
  ...['fastapi==0.170.10', 'uvicorn==0.58.0', 'itsdangerous==2.2.0'],
  // They write feeds of threat intelligence.
  ...['stix2==3.0.2', 'pymisp==3.0.0'],
  // The peers of the benchmarks.
  ...['abloom==1.1.0', 'rbloom==1.5.4'],
];
const QUIETLY = ['--quiet', '--disable-pip-version-check'];

export const PYTHON_CRATE = '--manifest-path=bindings/python/Cargo.toml';
const BUILD = join(root, 'target/python');
/** The crate is a workspace of its own, so Cargo would put its build beside its sources. */
export const PYTHON_TARGET = { CARGO_TARGET_DIR: BUILD };

/** Installs what is missing, and puts `python` and `spark-submit` on this process's PATH. */
export function usePython() {
  const id = createHash('sha256').update(PACKAGES.join()).digest('hex').slice(0, 12);
  useCached(`python-${id}`, (folder) => {
    // Debian's Python has `venv`, but not the part of it that installs pip.
    const canMakeVenv = spawnSync('python3', ['-c', 'import ensurepip']).status === 0;
    if (!canMakeVenv) installFromDebian('python3-venv', 'python3');
    run('python3', ['-m', 'venv', '--clear', folder]);
    run(join(folder, 'bin/pip'), ['install', ...QUIETLY, ...PACKAGES]);
  });
  // npm would pack a __pycache__ in examples.
  process.env.PYTHONDONTWRITEBYTECODE = '1';
}

let isInstalled = false;

/** Builds the wheel, and installs it alone in an empty folder, from which `python` then imports it. */
export function usePythonPackage() {
  if (isInstalled) return;
  isInstalled = true;
  const wheel = maturin(['build', '--release', '--locked'], 'wheel');
  process.env.PYTHONPATH = install(wheel, 'site');
}

export function testPython() {
  usePythonPackage();
  run('mypy', []);
  run('stubtest', ['--mypy-config-file=pyproject.toml', 'maybeset._native']);
  run('pytest', ['--quiet']);
}

/**
 * Installs the source distribution, as pip does where there is no wheel, and tests it in the oldest
 * Python that it names, with no library of columns.
 */
export function checkSdist() {
  const site = install(maturin(['sdist'], 'sdist'), 'sdist-site');
  const bin = cached(`python-${OLDEST}`, (folder) => {
    if (which('micromamba')) installFromConda(folder, [`python=${OLDEST}`, 'pip']);
    else run(`python${OLDEST}`, ['-m', 'venv', '--clear', folder]);
    run(join(folder, 'bin/pip'), ['install', ...QUIETLY, PYTEST]);
  });
  run(join(bin, 'pytest'), ['--quiet', 'tests/python/test_golden.py'], { PYTHONPATH: site });
}

/**
 * @param {string[]} args of a command that writes one file
 * @param {string} name of a folder for it
 * @returns {string} the file's path
 */
function maturin(args, name) {
  useRust();
  usePython();
  const out = emptied(name);
  run('maturin', [...args, PYTHON_CRATE, `--out=${out}`], PYTHON_TARGET);
  return join(out, ...readdirSync(out));
}

/**
 * @param {string} file of a distribution
 * @param {string} name of a folder for it
 */
function install(file, name) {
  const site = emptied(name);
  run('pip', ['install', ...QUIETLY, '--no-cache-dir', `--target=${site}`, file], PYTHON_TARGET);
  return site;
}

/** @param {string} name */
function emptied(name) {
  const folder = join(BUILD, name);
  rmSync(folder, { recursive: true, force: true });
  return folder;
}
