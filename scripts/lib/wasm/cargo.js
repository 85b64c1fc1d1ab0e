// Rust to one WebAssembly module, with wasm-bindgen's glue.

import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { useRust, WASM_TARGET } from '../rust.js';
import { root, run } from '../shell.js';

/**
 * @param {string} name
 * @param {import('../../modules.js').Module} row
 * @returns {{ bound: string, sources: string[] }} wasm-bindgen's folder, and the files that rustc read
 */
export function compile(name, { simd, optLevel }) {
  useRust();
  // Dependencies such as memchr use SIMD too. In one folder, the two builds would evict each other.
  const target = join(root, simd ? 'target/simd' : 'target');
  const common = ['-q', '--locked', '--profile=wasm', `--target=${WASM_TARGET}`];
  // Panic locations would otherwise make the bytes depend on where cargo keeps its downloads.
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry/src');
  const flags = readdirSync(crates).map((from) => `--remap-path-prefix=${join(crates, from)}=`);
  if (simd) flags.push('-Ctarget-feature=+simd128');
  const env = {
    CARGO_TARGET_DIR: target,
    CARGO_PROFILE_WASM_OPT_LEVEL: optLevel,
    CARGO_BUILD_DEP_INFO_BASEDIR: root,
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
  };
  // Cargo goes by modification times, so it would miss a file that was swapped for an older one.
  run('cargo', ['clean', ...common, '--workspace'], env);
  const module = ['--package=maybeset-wasm', `--features=module-${name}`];
  run('cargo', ['rustc', '--lib', '--crate-type=cdylib', ...common, ...module], env);

  const stem = join(target, WASM_TARGET, 'wasm/maybeset_wasm');
  const bound = join(target, 'bindgen', name);
  run('wasm-bindgen', [
    `${stem}.wasm`,
    '--target=bundler',
    `--out-dir=${bound}`,
    '--out-name=glue',
  ]);
  // A Makefile's rule: the module, then its sources.
  const [, ...sources] = readFileSync(`${stem}.d`, 'utf8').trim().split(' ');
  return { bound, sources };
}
