// Loads the WebAssembly module from a file, since extension stores count encoded code as obfuscated. In
// maybeset.js, this takes the place of extension/wasm.ts, of core/inlined.ts and of the module's text.

const FILE = 'maybeset.wasm';

/** @type {WebAssembly.Module | undefined} */
export let binary;

export async function loadModule() {
  if (binary) return;
  try {
    const response = await fetch(new URL(FILE, import.meta.url));
    binary = await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    const message = `cannot load ${FILE}; it must be beside maybeset.js, and the content security policy must allow 'wasm-unsafe-eval' (${cause})`;
    throw new Error(message, { cause });
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
export function instantiate(module, imports) {
  return new WebAssembly.Instance(module, imports);
}
