// `npm run build`: Rust to WebAssembly where it has changed, then TypeScript to pkg/dist.

import { updateGenerated } from './lib/generated.js';
import { useNpmPackages } from './lib/toolchain.js';

useNpmPackages();
await updateGenerated();
// It imports a package that may only just have been installed.
const { writeDist } = await import('./lib/dist.js');
await writeDist();
