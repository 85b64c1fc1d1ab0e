// Builds one WebAssembly module. A change to any file in this folder rebuilds them all.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';
import { assemble, shrink } from './binaryen.js';
import { compile } from './cargo.js';
import { inlined, writeBindings } from './glue.js';

/**
 * @param {string} name
 * @param {import('../../modules.js').Module} row
 * @param {string} into the folder for its files, whose names all start with `NAME.`
 * @returns {string[]} the files that it was made from
 */
export function buildModule(name, row, into) {
  const { bound, sources } = compile(name, row);
  const { binary, names } = shrink(name, readFileSync(join(bound, 'glue_bg.wasm')), row.simd);
  writeFileSync(join(into, `${name}.wasm`), binary);
  writeFileSync(join(into, `${name}.binary.js`), inlined(binary));
  writeBindings(name, row, bound, into, names);
  // rust.js pins the compiler, and Cargo.lock wasm-bindgen.
  return [
    ...sources,
    'Cargo.toml',
    'bindings/wasm/Cargo.toml',
    'Cargo.lock',
    'scripts/lib/rust.js',
  ];
}

/**
 * The same for `utf8`, the one module that is not Rust.
 * @param {string} into
 */
export function buildTextWriter(into) {
  const source = 'pkg/src/core/utf8.wat';
  const binary = assemble(readFileSync(join(root, source), 'utf8'));
  writeFileSync(join(into, 'utf8.binary.js'), inlined(binary));
  writeFileSync(join(into, 'utf8.binary.d.ts'), 'export const binary: string;\n');
  return [source];
}
