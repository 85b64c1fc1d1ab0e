// Listing, choosing and running tests.

import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { root, run } from './shell.js';

/**
 * The names in `all` that the command line asks for, in that order, or all if it asks for none. An
 * argument is a name, or else the start of several, with or without their folder. An unknown one ends the script.
 * @param {string[]} all
 */
export function choose(all) {
  const chosen = process.argv.slice(2).flatMap((argument) => {
    // A test's path stands for its name.
    const wanted = argument.replace(/^(.*\/)?tests\/|\.test\.js$/g, '');
    if (all.includes(wanted)) return wanted;
    const found = all.filter((name) => `/${name}`.includes(`/${wanted}`));
    if (found.length > 0) return found;
    console.error(`there is no "${argument}"; choose from these, or give the start of several:`);
    console.error(all.join(' '));
    return process.exit(2);
  });
  return chosen.length > 0 ? all.filter((name) => chosen.includes(name)) : all;
}

/**
 * Each NAME for which there is a tests/FOLDER/NAME.test.js.
 * @param {string} folder
 */
export function testsIn(folder) {
  const files = readdirSync(join(root, 'tests', folder));
  return files.flatMap((file) => file.match(/.+(?=\.test\.js$)/) ?? []);
}

/** @param {string[]} folders whose tests are listed, each as FOLDER/NAME */
export function testsInEach(...folders) {
  return folders.flatMap((folder) => testsIn(folder).map((name) => `${folder}/${name}`));
}

/** @param {string} path of a test file, which `npm run test:slow` runs whole if this is so */
export function hasSlowTests(path) {
  return /\b(SLOW|inEachBrowser)\b/.test(readFileSync(resolve(root, path), 'utf8'));
}

/**
 * Runs the files in one pool. Tests spend some time waiting, so it has more of them than cores.
 * @param {string[]} tests each as FOLDER/NAME
 * @param {{ concurrency?: number, env?: NodeJS.ProcessEnv }} [options]
 */
export function runTests(tests, { concurrency = availableParallelism() + 1, env = {} } = {}) {
  const options = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];
  run(process.execPath, [...options, ...tests.map((test) => `tests/${test}.test.js`)], env);
}
