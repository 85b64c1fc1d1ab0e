// The package has its WebAssembly module inside a script, so that a bundler needs no plugin. In
// maybeset.js, the build puts www/extension/wasm-file.js in place of this file.

/** Resolves once the module can be started. */
export async function loadModule(): Promise<void> {}
