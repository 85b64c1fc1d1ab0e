// Makes maybeset.js and maybeset.wasm: `maybeset/extension` as one readable script, and its module.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../shell.js';

export const MODULE = 'blocklist-reader';

/** The imports that would bring in the module as text, or the code that decodes it. */
const INLINED = new RegExp(`/(?:${MODULE}\\.binary|core/inlined|wasm)\\.js$`);

/** @type {import('esbuild').Plugin} */
const substitutes = {
  name: 'substitutes',
  setup({ onResolve }) {
    onResolve({ filter: INLINED }, () => ({ path: join(root, 'www/extension/wasm-file.js') }));
    // As `browser` in package.json does for the files of pkg/dist.
    onResolve({ filter: /\/disk\.js$/ }, () => ({
      path: join(root, 'pkg/src/published/no-disk.ts'),
    }));
  },
};

/**
 * Needs `MODULE` in pkg/src/generated.
 * @param {string} folder
 * @returns {Promise<string[]>} the files that the script was made from
 */
export async function writeLibrary(folder) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['pkg/src/extension/index.ts'],
    outfile: join(folder, 'maybeset.js'),
    bundle: true,
    format: 'esm',
    target: 'es2022',
    banner: { js: '// maybeset/extension, under the MIT or the Apache-2.0 licence.' },
    plugins: [substitutes],
    metafile: true,
  });
  cpSync(join(root, `pkg/src/generated/${MODULE}.wasm`), join(folder, 'maybeset.wasm'));
  return Object.keys(metafile.inputs);
}
