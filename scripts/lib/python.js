// The other systems that the interop tests check against, such as DuckDB, and Spark, whose jars hold Guava.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { run } from './shell.js';
import { installFromDebian, programPath, useCached } from './toolchain.js';

const PACKAGES = [
  ...['pyspark==4.3.0', 'duckdb==2.0.1'],
  // They write feeds of threat intelligence.
  ...['stix2==3.0.2', 'pymisp==3.0.0'],
  // For the jobs in examples/spark: what they need, and what checks them.
  ...['pandas==2.3.3', 'pyarrow==27.0.0', 'ruff==0.17.8', 'mypy==2.5.0'],
];

/** Installs what is missing, and puts `python`, `spark-submit` and `java` on this process's PATH. */
export function usePython() {
  // Running a Java source file takes the compiler too.
  programPath('javac', 'default-jdk-headless');

  useCached(PACKAGES.join('-').replaceAll('==', '-'), (folder) => {
    // Debian's Python has `venv`, but not the part of it that installs pip.
    const canMakeVenv = spawnSync('python3', ['-c', 'import ensurepip']).status === 0;
    if (!canMakeVenv) installFromDebian('python3-venv', 'python3');
    run('python3', ['-m', 'venv', '--clear', folder]);
    const quietly = ['--quiet', '--disable-pip-version-check'];
    run(join(folder, 'bin/pip'), ['install', ...quietly, ...PACKAGES]);
  });
}
