import { execFileSync } from 'node:child_process';
import { usePython } from '../../scripts/lib/python.js';

const TIMED = `import duckdb, sys, time
start = time.perf_counter()
duckdb.execute("SET enable_progress_bar = false; " + sys.argv[1])
print(time.perf_counter() - start)`;

/**
 * The seconds that DuckDB takes for `sql`, on all cores. The start of its process is left out.
 * @param {string} sql
 * @param {string} cwd
 */
export function timeDuckDb(sql, cwd) {
  usePython();
  return Number(execFileSync('python', ['-c', TIMED, sql], { cwd, encoding: 'utf8' }));
}
