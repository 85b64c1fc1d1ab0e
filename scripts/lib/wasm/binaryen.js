// Checks, shrinks and assembles WebAssembly.

import binaryen from 'binaryen';

/** All that a module may use. The browser versions in docs/platforms.md follow from these two. */
const FEATURES =
  binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt |
  binaryen.Features.Multivalue |
  binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt |
  binaryen.Features.ReferenceTypes |
  binaryen.Features.SignExt;

/**
 * @param {string} name
 * @param {Uint8Array} compiled as wasm-bindgen left it
 * @param {boolean} simd
 */
export function shrink(name, compiled, simd) {
  const module = binaryen.readBinary(compiled);
  module.setFeatures(FEATURES | (simd ? binaryen.Features.SIMD128 : 0));
  if (!module.validate()) throw new Error(`${name} uses a feature that older browsers lack`);
  const names = { imports: numberImports(module), exports: numberExports(module) };
  return { names, binary: optimize(module) };
}

/** @param {string} text a module in the text format, which may use garbage-collected arrays */
export function assemble(text) {
  const module = binaryen.parseText(text);
  module.setFeatures(FEATURES | binaryen.Features.GC);
  if (!module.validate()) throw new Error('the module is not valid');
  return module.emitBinary();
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
  // So does choosing its locals afresh.
  module.runPasses(['ssa']);
  module.optimize();
  // In the compiler's order, similar functions are near enough for gzip to match.
  module.runPasses(['reorder-functions-by-name']);
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  return new Uint8Array(module.emitBinary());
}
