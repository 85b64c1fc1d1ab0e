// `npm run test:interop`: checks pkg/dist, as it stands, against Guava, Spark, DuckDB, stix2
// and PyMISP, and the examples against ORC's writers and GNU binutils.
// `npm run test:interop -- NAME...` runs only tests/interop/NAME.test.js.

import { usePythonPackage } from './lib/python.js';
import { choose, runTests, testsIn } from './lib/tests.js';
import { programPath, useCrossBinutils, useNpmPackages } from './lib/toolchain.js';

const chosen = choose(testsIn('interop'));
useNpmPackages();
usePythonPackage();
// Running a Java source file takes the compiler too.
programPath('javac', 'default-jdk-headless');
useCrossBinutils();

runTests(chosen.map((name) => `interop/${name}`));
