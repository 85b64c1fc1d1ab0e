// `npm test`: installs what is missing, builds, and runs every check.

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './lib/shell.js';
import {
  chromiumPath,
  firefoxPath,
  useNpmPackages,
  useRust,
  WASM_TARGET,
} from './lib/toolchain.js';
import { MODULES } from './modules.js';

useNpmPackages();
useRust();
process.env.CHROMIUM = chromiumPath();
process.env.FIREFOX = firefoxPath();

/**
 * @param {string} title
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function step(title, program, args, env) {
  console.log(`\n== ${title}`);
  run(program, args, env);
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith('.test.js'));
  const options = [
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${availableParallelism()}`,
  ];
  return [...options, ...files.map((file) => join(folder, file))];
}

const node = process.execPath;
const wasm = `--target=${WASM_TARGET}`;
// The fuzz test needs the record splitters, which are otherwise only in WebAssembly.
const native = '--features=random,records';
const clippy = ['clippy', '--quiet', '--locked'];
const strictly = ['--', '--deny=warnings'];

step('build, with strict tsc', node, ['scripts/build.js']);
step('rustfmt', 'cargo', ['fmt', '--check']);
step('clippy', 'cargo', [...clippy, '--all-targets', native, ...strictly]);
step('clippy, wasm', 'cargo', [...clippy, wasm, '--all-targets', '--all-features', ...strictly]);
for (const [name, { entry }] of Object.entries(MODULES)) {
  const alone = [wasm, '--no-default-features', `--features=module-${name}`];
  if (entry) step('clippy, no_std wasm', 'cargo', [...clippy, ...alone, ...strictly]);
}
const fuzz = '--manifest-path=fuzz/Cargo.toml';
step('rustfmt, fuzz', 'cargo', ['fmt', '--check', fuzz]);
step('clippy, fuzz', 'cargo', [
  ...['clippy', '--quiet', fuzz, '--no-default-features', '--target-dir=target'],
  ...strictly,
]);
step('no_std build', 'cargo', ['build', '--quiet', '--locked', '--no-default-features']);
for (const feature of ['std', 'random']) {
  const alone = ['--no-default-features', `--features=${feature}`];
  step(`the feature ${feature} alone`, 'cargo', ['check', '--quiet', '--locked', ...alone]);
}
for (const feature of ['wasm', 'wasm-random', 'wasm-small']) {
  const alone = [wasm, '--no-default-features', `--features=${feature}`];
  step(`the feature ${feature} alone`, 'cargo', ['check', '--quiet', '--locked', ...alone]);
}
step('rustdoc', 'cargo', ['doc', '--quiet', '--locked', '--no-deps', '--features=random'], {
  RUSTDOCFLAGS: '--deny=warnings',
});
step('cargo package', 'cargo', ['package', '--quiet', '--locked', '--allow-dirty']);
step('Biome', 'biome', ['check', '--error-on-warnings']);
step('tsc, on scripts, benchmarks, examples and site', 'tsc', ['--project', 'tsconfig.tools.json']);
step('cargo test', 'cargo', ['test', '--quiet', '--locked', native]);
step('wasm-bindgen-test', 'cargo', ['test', '--locked', wasm, '--test=golden'], {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: 'wasm-bindgen-test-runner',
});
step('Node', node, nodeTests('tests/node'));
step('Chromium and Firefox', node, nodeTests('tests/browser'));
step('the samples in the manual', node, nodeTests('tests/docs'));
step('the packed tarball', node, nodeTests('tests/installed'));
