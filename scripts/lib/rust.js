// The Rust toolchain. Its version is pinned because pkg/dist must rebuild to the same bytes. There is
// no rust-toolchain.toml, so that plain `cargo` works where rustup cannot download.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, which } from './shell.js';
import { installFromConda, useCached } from './toolchain.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const RUST_VERSION = '1.96.0';

let isReady = false;

/** Installs what is missing, and puts `cargo` and `wasm-bindgen` on this process's PATH. */
export function useRust() {
  if (isReady) return;
  isReady = true;
  if (which('micromamba')) {
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`];
    useCached(`rust-${RUST_VERSION}`, (folder) => installFromConda(folder, packages));
  } else {
    const parts = ['--profile=minimal', '--component=clippy,rustfmt', `--target=${WASM_TARGET}`];
    run('rustup', ['toolchain', 'install', RUST_VERSION, '--no-self-update', ...parts]);
    process.env.RUSTUP_TOOLCHAIN = RUST_VERSION;
  }

  run('cargo', ['fetch', '--locked', '--quiet']);

  const manifest = readFileSync(join(root, 'Cargo.toml'), 'utf8');
  const version = manifest.match(/^wasm-bindgen = .*?"=(.+?)"/m)?.[1];
  // A debug build of the tool takes half the time, and gives the same output.
  const crate = ['--debug', '--locked', `wasm-bindgen-cli@${version}`];
  useCached(`wasm-bindgen-${version}`, (folder) =>
    run('cargo', ['install', '--force', '--root', folder, ...crate]),
  );
}
