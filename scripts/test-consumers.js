// `npm run test:consumers`: installs pkg/dist, as it stands, into the projects of tests/consumers.
// `npm run test:consumers -- NAME...` runs only tests/consumers/NAME.test.js.

import { useNode } from './lib/node.js';
import { which } from './lib/shell.js';
import { choose, runTests, testsIn } from './lib/tests.js';
import { chromiumPath, firefoxPath, useNpmPackages } from './lib/toolchain.js';

const NO_TELEMETRY_OR_UPDATE_CHECKS = {
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

const chosen = choose(testsIn('consumers'));
useNpmPackages();
// A test has no terminal on which to ask before it installs one.
chromiumPath();
firefoxPath();
useNode(20);
const NODE_20 = which('node');
// This one stays first on the PATH, since some of the projects' tools refuse Node 20.
useNode(24);
const NODE_24 = which('node');

const env = { ...NO_TELEMETRY_OR_UPDATE_CHECKS, NODE_20, NODE_24 };
// One at a time, since each installs and builds a whole project.
runTests(
  chosen.map((name) => `consumers/${name}`),
  { concurrency: 1, env },
);
