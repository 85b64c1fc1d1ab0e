// `npm run test:interop`: checks pkg/dist, as it stands, against Guava, Spark, DuckDB, stix2
// and PyMISP, and the examples against ORC's writers and GNU binutils.
// `npm run test:interop -- NAME...` runs only tests/interop/NAME.test.js.

import { usePython } from './lib/python.js';
import { run } from './lib/shell.js';
import { choose, runTests, testsIn } from './lib/tests.js';
import { useCrossBinutils, useNpmPackages } from './lib/toolchain.js';

const chosen = choose(testsIn('interop'));
useNpmPackages();
usePython();
useCrossBinutils();

run('ruff', ['check', '--quiet']);
run('ruff', ['format', '--check', '--quiet']);
run('mypy', []);

runTests(chosen.map((name) => `interop/${name}`));
