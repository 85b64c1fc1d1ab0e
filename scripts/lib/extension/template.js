// Writes what `maybeset blocklist extension` starts from. An installed package has no sources, so those
// of the library are copied too, for the archive that Mozilla's reviewers build.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../shell.js';
import { MODULE, writeLibrary } from './library.js';

const REBUILD = 'scripts/lib/extension/rebuild.js';
/** The build's npm packages, with esbuild's binary for each platform. */
const TOOL = /^node_modules\/(?:binaryen|esbuild|@esbuild\/.+)$/;
/** Cargo refuses a manifest whose benchmark is missing. */
const OTHER_FILES = ['benches/native.rs', 'tsconfig.json', 'LICENSE-APACHE', 'LICENSE-MIT'];

/** @param {string} dist gets the folders `extension` and `extension-source` */
export async function writeExtensionTemplate(dist) {
  const [template, source] = [join(dist, 'extension'), join(dist, 'extension-source')];
  cpSync(join(root, 'www/extension/src'), template, { recursive: true });
  const typeScript = await writeLibrary(template);
  const rust = readJson(`pkg/src/generated/${MODULE}.json`).sources;
  for (const file of [...typeScript, ...rust, ...buildScripts(), ...OTHER_FILES]) {
    if (!file.startsWith('pkg/src/generated/')) cpSync(join(root, file), join(source, file));
  }
  cpSync(join(root, 'www/extension/source-readme.md'), join(source, 'README.md'));
  writePackage(source);
}

/** The script that builds the archive, and all that it imports. */
function buildScripts() {
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [REBUILD],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/**
 * Writes a package.json and a lockfile with only the build's tools, at the versions that we use.
 * @param {string} folder
 */
function writePackage(folder) {
  const { version, devDependencies } = readJson('package.json');
  const { binaryen, esbuild } = devDependencies;
  const own = { name: 'maybeset-extension', version, devDependencies: { binaryen, esbuild } };
  const { lockfileVersion, packages } = readJson('package-lock.json');
  const tools = Object.entries(packages).filter(([path]) => TOOL.test(path));
  const files = {
    'package.json': {
      ...own,
      private: true,
      type: 'module',
      sideEffects: false,
      scripts: { build: `node ${REBUILD}` },
    },
    'package-lock.json': { lockfileVersion, packages: { '': own, ...Object.fromEntries(tools) } },
  };
  for (const [name, value] of Object.entries(files)) {
    writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  }
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8'));
}
