// Writes what `maybeset blocklist extension` starts from. An installed package has no sources, so those
// of the library are copied too, for the archive that Mozilla's reviewers build.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { root } from '../shell.js';
import { MODULE, writeLibrary } from './library.js';

const REBUILD = 'scripts/lib/extension/rebuild.js';
/** The build's npm packages, with esbuild's binary for each platform. */
const TOOL = /^node_modules\/(?:binaryen|esbuild|@esbuild\/.+)$/;
/** Cargo refuses a manifest whose benchmark is missing. */
const OTHER_FILES = ['benches/native.rs', 'tsconfig.json', 'LICENSE-APACHE', 'LICENSE-MIT'];

/** @param {string} dist gets the folder `extension`, and `extension-source.zip` */
export async function writeExtensionTemplate(dist) {
  const template = join(dist, 'extension');
  cpSync(join(root, 'www/extension/src'), template, { recursive: true });
  const typeScript = await writeLibrary(template);
  const rust = readJson(`pkg/src/generated/${MODULE}.json`).sources;
  const sources = [...typeScript, ...rust, ...buildScripts(), ...OTHER_FILES]
    .filter((file) => !file.startsWith('pkg/src/generated/'))
    .sort();
  const files = {
    ...Object.fromEntries(sources.map((file) => [file, readFileSync(join(root, file))])),
    ...packageFiles(),
    'README.md': readFileSync(join(root, 'www/extension/source-readme.md')),
  };
  // It is not compressed, so that Git can store its changes as deltas. A zip holds local time.
  const zip = zipSync(files, { level: 0, mtime: new Date(2000, 0, 1) });
  writeFileSync(join(dist, 'extension-source.zip'), zip);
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

/** A package.json and a lockfile with only the build's tools, at the versions that we use. */
function packageFiles() {
  const { version, devDependencies } = readJson('package.json');
  const { binaryen, esbuild } = devDependencies;
  const own = { name: 'maybeset-extension', version, devDependencies: { binaryen, esbuild } };
  const { lockfileVersion, packages } = readJson('package-lock.json');
  const tools = Object.entries(packages).filter(([path]) => TOOL.test(path));
  const scripts = { build: `node ${REBUILD}` };
  return {
    'package.json': jsonFile({
      ...own,
      private: true,
      type: 'module',
      sideEffects: false,
      scripts,
    }),
    'package-lock.json': jsonFile({
      lockfileVersion,
      packages: { '': own, ...Object.fromEntries(tools) },
    }),
  };
}

/** @param {object} value */
function jsonFile(value) {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8'));
}
