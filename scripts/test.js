// `npm test`: runs every step below, and then the tests of every folder, and installs what each needs.
// `npm test -- NAME...` runs only some: `lint`, `node`, `node/bloom`, or the path of a test file.

import { testPython, usePython, usePythonPackage } from './lib/python.js';
import { lintRust, testRust } from './lib/rust-checks.js';
import { run } from './lib/shell.js';
import { choose, runTests, testsInEach } from './lib/tests.js';
import {
  chromiumPath,
  firefoxPath,
  programPath,
  redisPath,
  useNpmPackages,
} from './lib/toolchain.js';

/** @type {Record<string, () => void>} */
const STEPS = {
  'lint/js': () => run('biome', ['check', '--error-on-warnings']),
  'lint/rust': lintRust,
  'lint/python'() {
    usePython();
    run('ruff', ['check', '--quiet']);
    run('ruff', ['format', '--check', '--quiet']);
  },
  // The build checks the types of pkg/src. These are those of the scripts, benchmarks and site.
  types() {
    build();
    run('tsc', ['--project', 'tsconfig.tools.json']);
  },
  rust: testRust,
  // Its tests compare files with those of the command line.
  python() {
    build();
    testPython();
  },
};

/** The programs that each folder needs. They are installed first, lest several tests do so at once. */
const FOLDERS = {
  node: [redisPath],
  browser: [chromiumPath, firefoxPath],
  docs: [chromiumPath, firefoxPath, () => programPath('curl'), usePythonPackage],
  installed: [chromiumPath],
};

let isBuilt = false;
function build() {
  if (!isBuilt) run(process.execPath, ['scripts/build.js']);
  isBuilt = true;
}

const chosen = choose([...Object.keys(STEPS), ...testsInEach(...Object.keys(FOLDERS))]);
useNpmPackages();
// Before any step, since installing may ask a question.
for (const [folder, programs] of Object.entries(FOLDERS)) {
  if (chosen.some((name) => name.startsWith(`${folder}/`))) for (const find of programs) find();
}

for (const name of chosen.filter((name) => name in STEPS)) {
  console.log(`\n== ${name}`);
  STEPS[name]?.();
}

const tests = chosen.filter((name) => !(name in STEPS));
if (tests.length > 0) {
  console.log('\n== tests');
  build();
  runTests(tests, { env: { SKIP_SLOW: '1' } });
}
