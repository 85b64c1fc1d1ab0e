// Writes pkg/dist/node: the library and the command line, bundled for Node itself to load. Node takes
// far longer to find and link hundreds of files than to run them. Minifying saves no time.

import { chmodSync, readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { MODULES } from '../modules.js';

const LIBRARY = ['index.js', 'reader.js', 'node/index.js', 'scan/index.js', 'server/index.js'];

/**
 * @param {string} dist has the trees `esm` and `edge` already
 * @param {string} banner
 */
export async function writeNodeTree(dist, banner) {
  const [esm, outdir] = [join(dist, 'esm'), join(dist, 'node')];
  /** @type {import('esbuild').BuildOptions} */
  const options = {
    absWorkingDir: esm,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    // A class's name shows in `console.log`, and many have a namesake in the glue.
    keepNames: true,
    banner: { js: banner },
  };
  // The entry points of the library share their classes. The command line shares nothing with them, so
  // that neither is cut into more files for the other's sake. All files are in one folder.
  const entryPoints = LIBRARY.map((file) => ({
    in: file,
    out: file.replace(/(?:\/index)?\.js$/, ''),
  }));
  await build({ ...options, entryPoints, chunkNames: 'library-[hash]' });
  // The library may be bundled or copied again, but the command line always runs from the package.
  options.plugins = [
    {
      name: 'files',
      setup: ({ onLoad }) => onLoad({ filter: /\.js$/ }, ({ path }) => load(esm, path)),
    },
  ];
  await build({ ...options, entryPoints: { cli: 'cli/main.js' }, chunkNames: 'cli-[name]-[hash]' });
  await build({ ...options, entryPoints: { worker: 'cli/worker.js' } });
  chmodSync(join(outdir, 'cli.js'), 0o755);
}

/**
 * A module is read from its `.wasm` file on first use, so that no command pays for parsing all of them.
 * Any other script keeps the address of its original, from which it may find other files. But
 * threads.js finds `worker.js`, which has a bundle too.
 * @param {string} esm
 * @param {string} path
 */
function load(esm, path) {
  const name = basename(path, '.binary.js');
  if (name in MODULES) {
    const file = `new URL('../edge/generated/${name}.wasm', import.meta.url)`;
    // Importing `node:fs` would load its streams and promises too.
    const bytes = `process.getBuiltinModule('fs').readFileSync(${file})`;
    return { contents: `export const binary = () => new WebAssembly.Module(${bytes});` };
  }
  if (path === join(esm, 'cli/threads.js')) return undefined;
  const original = `new URL('../esm/${relative(esm, path).replaceAll(sep, '/')}', import.meta.url)`;
  return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', original) };
}
