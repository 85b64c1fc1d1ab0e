// `npm run test:slow`: checks pkg/dist, as it stands, with tests/slow and with the whole of each file
// of which `npm test` skips a part. Its step `crate` builds the crate in every way that users may, and
// `sdist` the Python package from its source distribution.
// `npm run test:slow -- NAME...` runs only some.

import { checkSdist } from './lib/python.js';
import { checkCrate } from './lib/rust-checks.js';
import { choose, hasSlowTests, runTests, testsInEach } from './lib/tests.js';
import {
  chromiumPath,
  firefoxPath,
  programPath,
  seaweedPath,
  useNpmPackages,
} from './lib/toolchain.js';

const others = testsInEach('browser', 'docs', 'installed', 'node');
const partlySlow = others.filter((test) => hasSlowTests(`tests/${test}.test.js`));
const chosen = choose(['crate', 'sdist', ...partlySlow, ...testsInEach('slow')]);
useNpmPackages();

if (chosen.includes('crate')) checkCrate();
if (chosen.includes('sdist')) checkSdist();
const tests = chosen.filter((name) => name.includes('/'));
if (tests.length > 0) {
  chromiumPath();
  firefoxPath();
  programPath('curl');
  seaweedPath();
  runTests(tests, { env: { SKIP_SLOW: '' } });
}
