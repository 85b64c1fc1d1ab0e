// Builds one WebAssembly module, and writes what pkg/src imports of it to pkg/src/generated.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import binaryen from 'binaryen';
import { buildSync } from 'esbuild';
import { root, run } from './shell.js';
import { WASM_TARGET } from './toolchain.js';

/** @typedef {import('../modules.js').Module} Module */

export const generated = join(root, 'pkg/src/generated');
const target = join(root, 'target');

/** All that a module may use. The browser versions in docs/platforms.md follow from these two. */
const FEATURES =
  binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt |
  binaryen.Features.Multivalue |
  binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt |
  binaryen.Features.ReferenceTypes |
  binaryen.Features.SignExt;

/** Where each is in pkg/src/core, and the module's functions that its constructor takes. */
const KEY_BUFFERS = {
  KeyBuffer: { file: 'key-buffer', functions: ['reserveKeyBytes'] },
  FastKeyBuffer: { file: 'fast-key-buffer', functions: ['reserveKeyBytes', 'spellIntegers'] },
};

/** What the generated classes keep to themselves. */
const GLUE_MEMBERS = ['__wbg_ptr', '__wrap', '__destroy_into_raw'];

/**
 * @param {string} name
 * @param {Module} row
 * @param {{ into?: string, rustcFlags?: string[] }} [variant] for a benchmark
 */
export function buildModule(name, row, { into = generated, rustcFlags = [] } = {}) {
  const bound = join(target, 'bindgen', name);
  run('wasm-bindgen', [
    compile(name, row, rustcFlags),
    ...['--target=bundler', `--out-dir=${bound}`, '--out-name=glue'],
  ]);

  mkdirSync(into, { recursive: true });
  const module = binaryen.readBinary(readFileSync(join(bound, 'glue_bg.wasm')));
  module.setFeatures(FEATURES | (row.simd ? binaryen.Features.SIMD128 : 0));
  if (!module.validate()) throw new Error(`${name} uses a feature that older browsers lack`);
  const names = { imports: numberImports(module), exports: numberExports(module) };
  const binary = optimize(module);
  writeFileSync(join(into, `${name}.wasm`), binary);
  writeFileSync(join(into, `${name}.binary.js`), inlined(binary));
  writeBindings(name, row, bound, into, names);
}

/** The one module that is not Rust. */
export function buildTextWriter() {
  const module = binaryen.parseText(readFileSync(join(root, 'pkg/src/core/utf8.wat'), 'utf8'));
  module.setFeatures(FEATURES | binaryen.Features.GC);
  if (!module.validate()) throw new Error('utf8.wat is not valid');
  writeFileSync(join(generated, 'utf8.binary.js'), inlined(module.emitBinary()));
  writeFileSync(join(generated, 'utf8.binary.d.ts'), 'export const binary: string;\n');
}

/**
 * @param {string} name
 * @param {Module} row
 * @param {string[]} rustcFlags
 * @returns {string} the path of the module
 */
function compile(name, { simd, optLevel }, rustcFlags) {
  // Dependencies such as memchr use SIMD too. In one folder, the two builds would evict each other.
  const folder = simd ? join(target, 'simd') : target;
  const build = ['--profile=wasm', `--target=${WASM_TARGET}`, `--target-dir=${folder}`];
  const features = ['--no-default-features', `--features=module-${name}`];
  // Panic locations would otherwise make the bytes depend on where cargo keeps its downloads.
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry/src');
  const flags = readdirSync(sources).map((from) => `--remap-path-prefix=${join(sources, from)}=`);
  if (simd) flags.push('-Ctarget-feature=+simd128');
  const library = ['rustc', '-q', '--locked', '--lib', '--crate-type=cdylib'];
  const level = `-Copt-level=${optLevel}`;
  run('cargo', [...library, ...build, ...features, '--', level, ...rustcFlags], {
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
  });
  return join(folder, WASM_TARGET, 'wasm/maybeset.wasm');
}

/**
 * Renames each import to its index, since wasm-bindgen's names end in hashes that gzip cannot shrink.
 * @param {binaryen.Module} module
 * @returns {string[]} the old names, in that order
 */
function numberImports(module) {
  const imports = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  ).filter((each) => each.base);
  for (const [index, { name, params, results }] of imports.entries()) {
    module.addFunctionImport(name, 'glue', `${index}`, params, results);
  }
  return imports.map((each) => `${each.base}`);
}

/**
 * The same for the functions that wasm-bindgen names. An `_` tells them from any public member.
 * @param {binaryen.Module} module
 * @returns {Record<string, string>} the new names, by the old
 */
function numberExports(module) {
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  ).filter(({ kind, name }) => kind === binaryen.ExternalFunction && name.includes('_'));
  for (const [index, { name, value }] of exports.entries()) {
    module.removeExport(name);
    module.addFunctionExport(value, `$${index}`);
  }
  return Object.fromEntries(exports.map(({ name }, index) => [name, `$${index}`]));
}

/** @param {binaryen.Module} module */
function optimize(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The stack comes first in memory and grows down, so only an overflow would reach the low addresses.
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  module.optimize();
  // Rebuilding the control flow saves another percent.
  module.runPasses(['flatten', 'rereloop']);
  module.optimize();
  module.optimize();
  // In the compiler's order, similar functions are near enough for gzip to match.
  module.runPasses(['reorder-functions-by-name']);
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  return new Uint8Array(module.emitBinary());
}

/**
 * A script that exports `binary` as text; pkg/src/core/inlined.ts describes it.
 * @param {Uint8Array} binary
 */
function inlined(binary) {
  const characters = Array.from(binary, (byte) => {
    const low = String.fromCharCode((byte + 45) & 0x7f);
    return byte >= 0x80 ? `_${low}` : low.replace(/[_^]/, '^$&');
  });
  return `export const binary = ${JSON.stringify(characters.join(''))};\n`;
}

/**
 * Joins wasm-bindgen's glue to an `engine` that starts the module. The glue for bundlers has no
 * loader of its own, so this one does what a bundler would, but synchronously and on first use.
 * @param {string} name
 * @param {Module} row
 * @param {string} bound the folder that wasm-bindgen wrote
 * @param {string} into
 * @param {{ imports: string[], exports: Record<string, string> }} names as they were numbered
 */
function writeBindings(name, { keyBuffer }, bound, into, { imports, exports }) {
  const { file, functions } = KEY_BUFFERS[keyBuffer];
  const contents = `
    import { binary } from './${name}.binary.js';
    import { compileInlined } from '../core/inlined.js';
    import { ${keyBuffer} } from '../core/${file}.js';
    import { __wbg_set_wasm, batchAddress, ${functions}, ${imports} } from './glue_bg.js';
    export * from './glue_bg.js';
    let keys;
    export const engine = () => (keys ??= start());
    function start() {
      const { exports } = new WebAssembly.Instance(compileInlined(binary), { glue: [${imports}] });
      __wbg_set_wasm(exports);
      exports.__wbindgen_start();
      return new ${keyBuffer}(exports.memory, batchAddress(), ${functions});
    }`;
  // The glue's uses of these globals become imports.
  const globals = join(bound, 'globals.js');
  writeFileSync(globals, `export { TextDecoder, TextEncoder } from '../core/text.js';`);
  buildSync({
    stdin: { contents, resolveDir: bound },
    absWorkingDir: bound,
    bundle: true,
    format: 'esm',
    inject: [globals],
    mangleProps: new RegExp(`^(${[...Object.keys(exports), ...GLUE_MEMBERS].join('|')})$`),
    mangleCache: exports,
    external: ['../core/*', `./${name}.binary.js`],
    outfile: join(into, `${name}.js`),
  });
  const types = readFileSync(join(bound, 'glue.d.ts'), 'utf8');
  const engine = `export const engine: import('../core/key-buffer.js').Engine;\n`;
  writeFileSync(join(into, `${name}.d.ts`), `${types}\n${engine}`);
}
