// `npm run bench [-- SUITE...]`: measures pkg/dist beside its peers. Needs no Rust.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { root, run } from './lib/shell.js';
import { choose } from './lib/tests.js';
import { useNpmPackages } from './lib/toolchain.js';

useNpmPackages();

const folder = join(root, 'benches/suites');
const chosen = choose(readdirSync(folder).map((file) => file.replace(/\.js$/, '')));

console.log(`${cpus()[0]?.model}, ${cpus().length} cores; Node ${process.version}`);
// A process each, so that one suite's heap and compiled code cannot colour the next.
for (const suite of chosen) run(process.execPath, [join(folder, `${suite}.js`)]);
