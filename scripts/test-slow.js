// `npm run test:slow`: checks pkg/dist, as it stands, with tests/slow and with the whole of each file
// of which `npm test` skips a part. `npm run test:slow -- NAME...` runs only some.

import { choose, hasSlowTests, runTests, testsInEach, useBundledCli } from './lib/tests.js';
import { chromiumPath, firefoxPath, programPath, useNpmPackages } from './lib/toolchain.js';

const others = testsInEach('browser', 'docs', 'installed', 'node');
const partlySlow = others.filter((test) => hasSlowTests(`tests/${test}.test.js`));
const chosen = choose([...partlySlow, ...testsInEach('slow')]);
useNpmPackages();
chromiumPath();
firefoxPath();
for (const program of ['curl', 'rsync']) programPath(program);

useBundledCli();
runTests(chosen, { env: { SKIP_SLOW: '' } });
