// The steps of the test commands that need Rust.

import { MODULES } from '../modules.js';
import { PYTHON_CRATE, PYTHON_TARGET } from './python.js';
import { oldestRust, useRust, WASM_TARGET } from './rust.js';
import { run } from './shell.js';

const WASM = `--target=${WASM_TARGET}`;
const CORE = '--package=maybeset';
const BINDINGS = '--package=maybeset-wasm';
const FUZZ = '--manifest-path=fuzz/Cargo.toml';
const STRICTLY = ['--', '--deny=warnings'];

/** @param {string} features */
const only = (features) => ['--no-default-features', `--features=${features}`];

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function cargo(command, args, env) {
  useRust();
  run('cargo', [command, '--quiet', '--locked', ...args], env);
}

export function lintRust() {
  useRust();
  run('cargo', ['fmt', '--check', '--all']);
  run('cargo', ['fmt', '--check', FUZZ]);
  run('cargo', ['fmt', '--check', PYTHON_CRATE]);
  cargo('clippy', ['--all-targets', '--features=random', ...STRICTLY]);
  cargo('clippy', [PYTHON_CRATE, ...STRICTLY], PYTHON_TARGET);
  // The modules that have the feature `small` compile other code than the rest.
  for (const keyBuffer of ['FastKeyBuffer', 'KeyBuffer']) {
    const names = Object.keys(MODULES).filter((name) => MODULES[name]?.keyBuffer === keyBuffer);
    const features = names.map((name) => `module-${name}`).join();
    cargo('clippy', [WASM, BINDINGS, ...only(features), ...STRICTLY]);
  }
}

export function testRust() {
  // Plain `cargo test` would also compile the example, which takes long and has no tests.
  for (const targets of ['--tests', '--doc']) cargo('test', [targets, '--features=random']);
}

/**
 * The crate as others build it: with each feature alone, its docs, its package, in the oldest Rust that
 * it names, in WebAssembly, and under the fuzzer.
 */
export function checkCrate() {
  for (const feature of ['', 'std', 'imports', 'random']) cargo('check', [CORE, ...only(feature)]);
  cargo('doc', [CORE, '--no-deps', '--all-features'], { RUSTDOCFLAGS: '--deny=warnings' });
  cargo('package', [CORE, '--allow-dirty']);
  cargo('check', [CORE, '--all-features'], oldestRust());
  cargo('check', [PYTHON_CRATE], oldestRust());
  // Cargo would hand `--quiet` on to this runner, which refuses it.
  run('cargo', ['test', '--locked', WASM, CORE, '--test=golden'], {
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: 'wasm-bindgen-test-runner',
  });
  // The fuzzer commits no Cargo.lock, so it cannot be `--locked`.
  run('cargo', ['clippy', '--quiet', FUZZ, ...only(''), '--target-dir=target', ...STRICTLY]);
}
