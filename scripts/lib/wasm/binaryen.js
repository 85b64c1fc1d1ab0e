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

/** @typedef {Record<'imports' | 'exports', Record<string, string>>} Names The new names, by the old. */

const MISUSE_MESSAGES = [
  'attempted to take ownership of Rust value while it was borrowed',
  'recursive use of an object detected which would lead to unsafe aliasing in rust',
  'closure invoked recursively or after being dropped',
  'null pointer passed to rust',
];

/**
 * @param {string} name
 * @param {Uint8Array} compiled as wasm-bindgen left it
 * @param {boolean} simd
 */
export function shrink(name, compiled, simd) {
  const module = trappingOnMisuse(compiled);
  module.setFeatures(FEATURES | (simd ? binaryen.Features.SIMD128 : 0));
  if (!module.validate()) throw new Error(`${name} uses a feature that older browsers lack`);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features']);
  const names = shortenNames(module);
  return { binary: new Uint8Array(module.emitBinary()), names };
}

/** @param {string} text a module in the text format, which may use garbage-collected arrays */
export function assemble(text) {
  const module = binaryen.parseText(text);
  module.setFeatures(FEATURES | binaryen.Features.GC);
  if (!module.validate()) throw new Error('the module is not valid');
  return module.emitBinary();
}

/**
 * wasm-bindgen throws an error if an object is used while freed or borrowed, which pkg/src/core never
 * allows. A trap does as well, and needs neither the messages nor code to decode them. That saves 3.4%
 * of `maybeset/reader`; a step that saves under 3% is not worth having here.
 * @param {Uint8Array} compiled
 */
function trappingOnMisuse(compiled) {
  const bytes = Buffer.from(compiled);
  for (const message of MISUSE_MESSAGES) {
    const start = bytes.indexOf(message);
    if (start >= 0) bytes.fill(0, start, start + message.length);
  }
  const module = binaryen.readBinary(bytes);
  for (let index = module.getNumFunctions(); index-- > 0; ) {
    const { name, base, params, results } = binaryen.getFunctionInfo(
      module.getFunctionByIndex(index),
    );
    if (!base?.includes('__wbindgen_throw')) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module;
}

/**
 * Numbers the imports and exports, whose long names are in both the module and its glue, and partly
 * end in hashes that gzip cannot shrink. That saves 4% of `maybeset/reader`.
 * @param {binaryen.Module} module
 * @returns {Names}
 */
function shortenNames(module) {
  /** @type {Names} */
  const names = { imports: {}, exports: {} };
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const { name, base, params, results } = binaryen.getFunctionInfo(
      module.getFunctionByIndex(index),
    );
    if (!base) continue;
    names.imports[base] = `_${index}`;
    module.addFunctionImport(name, 'glue', `_${index}`, params, results);
  }
  for (let index = module.getNumExports(); index-- > 0; ) {
    const { kind, name, value } = binaryen.getExportInfo(module.getExportByIndex(index));
    // A name with no `_` may also be that of a public member, which the glue must keep.
    if (kind !== binaryen.ExternalFunction || !name.includes('_')) continue;
    module.removeExport(name);
    names.exports[name] = `$${index}`;
    module.addFunctionExport(value, `$${index}`);
  }
  return names;
}
