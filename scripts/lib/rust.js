// The Rust toolchain. Its version is pinned because pkg/dist must rebuild to the same bytes. There is
// no rust-toolchain.toml, so that plain `cargo` works where rustup cannot download.

import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, run, which } from './shell.js';
import { cached, installFromConda, useCached } from './toolchain.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const RUST_VERSION = '1.96.0';

let isReady = false;

/** Installs what is missing, and puts `cargo` and `wasm-bindgen` on this process's PATH. */
export function useRust() {
  if (isReady) return;
  isReady = true;
  Object.assign(process.env, toolchain(RUST_VERSION, true));

  run('cargo', ['fetch', '--locked', '--quiet']);

  const version = setting('bindings/wasm/Cargo.toml', /^wasm-bindgen = .*?"=(.+?)"/m);
  // A debug build of the tool takes half the time, and gives the same output.
  const crate = ['--debug', '--locked', `wasm-bindgen-cli@${version}`];
  useCached(`wasm-bindgen-${version}`, (folder) =>
    run('cargo', ['install', '--force', '--root', folder, ...crate]),
  );
}

/** The environment in which `cargo` is of the crate's `rust-version`. It is installed if missing. */
export function oldestRust() {
  const version = `${setting('Cargo.toml', /^rust-version = "(.+?)"/m)}.0`;
  return { ...toolchain(version, false), CARGO_TARGET_DIR: join(root, 'target/oldest') };
}

/**
 * Installs a release of Rust if it is missing, and returns the environment that selects it.
 * @param {string} version
 * @param {boolean} isForWasm
 * @returns {NodeJS.ProcessEnv}
 */
function toolchain(version, isForWasm) {
  if (which('micromamba')) {
    const packages = ['rust', ...(isForWasm ? [`rust-std-${WASM_TARGET}`] : [])];
    const pinned = packages.map((name) => `${name}=${version}`);
    const bin = cached(`rust-${version}`, (folder) => installFromConda(folder, pinned));
    return { PATH: `${bin}${delimiter}${process.env.PATH}` };
  }
  const parts = isForWasm ? ['--component=clippy,rustfmt', `--target=${WASM_TARGET}`] : [];
  run('rustup', [
    'toolchain',
    'install',
    version,
    '--no-self-update',
    '--profile=minimal',
    ...parts,
  ]);
  return { RUSTUP_TOOLCHAIN: version };
}

/**
 * @param {string} manifest
 * @param {RegExp} pattern whose first group is the value
 */
function setting(manifest, pattern) {
  return readFileSync(join(root, manifest), 'utf8').match(pattern)?.[1];
}
