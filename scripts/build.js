// `npm run build`: Rust to WebAssembly, then TypeScript to pkg/dist.

import { rmSync } from 'node:fs';
import { useNpmPackages, useRust } from './lib/toolchain.js';
import { MODULES } from './modules.js';

useNpmPackages();
useRust();

// These import packages that may only just have been installed.
const { buildModule, buildTextWriter, generated } = await import('./lib/wasm.js');
const { writeDist } = await import('./lib/dist.js');

// `npm run build -- NAME...` recompiles only those modules.
const chosen = process.argv.slice(2);
if (chosen.length === 0) rmSync(generated, { recursive: true, force: true });
for (const [name, row] of Object.entries(MODULES)) {
  if (chosen.length === 0 || chosen.includes(name)) buildModule(name, row);
}
buildTextWriter();
writeDist();
