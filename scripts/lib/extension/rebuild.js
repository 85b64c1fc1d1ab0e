// `npm run build` in an extension's source archive: copies `extension` to `dist`, and adds the library,
// which it compiles from Rust and TypeScript.

import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MODULES } from '../../modules.js';
import { root } from '../shell.js';
import { buildModule } from '../wasm/index.js';
import { MODULE, writeLibrary } from './library.js';

const generated = join(root, 'pkg/src/generated');
const dist = join(root, 'dist');

mkdirSync(generated, { recursive: true });
buildModule(MODULE, /** @type {import('../../modules.js').Module} */ (MODULES[MODULE]), generated);
rmSync(dist, { recursive: true, force: true });
cpSync(join(root, 'extension'), dist, { recursive: true });
await writeLibrary(dist);
