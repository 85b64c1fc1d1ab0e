// Keeps pkg/src/generated up to date, compiling as little as it can.
//
// Beside each module's files lies a stamp, NAME.json: the files that it was made from, and one hash
// of those, of its settings and of its own files. A module is fresh if they still hash to that.

import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { MODULES } from '../modules.js';
import { root } from './shell.js';

export const generated = join(root, 'pkg/src/generated');
/** A copy that is committed but not published, so that a fresh clone needs no Rust. */
export const committed = join(root, 'pkg/dist/bindings');

const { binaryen, esbuild } = readJson(join(root, 'package.json')).devDependencies;
const scripts = join(root, 'scripts/lib/wasm');
const scriptFiles = readdirSync(scripts).filter((file) => /^[\w-]+\.js$/.test(file));
/** What every module is made with. */
const TOOLS = [
  binaryen,
  esbuild,
  scriptFiles.sort().map((file) => hashOfFile(join(scripts, file))),
];

/** Loading binaryen takes seconds, which a build with nothing to compile is spared. */
const builder = () => import('./wasm/index.js');

export async function updateGenerated() {
  mkdirSync(generated, { recursive: true });
  for (const file of readdirSync(generated)) {
    if (!(moduleOf(file) in MODULES || moduleOf(file) === 'utf8')) rmSync(join(generated, file));
  }
  await update('utf8', {}, async () => (await builder()).buildTextWriter(generated));
  for (const [name, row] of Object.entries(MODULES)) {
    const { classes, entry, budget, ...settings } = row;
    await update(name, settings, async () => (await builder()).buildModule(name, row, generated));
  }
}

/**
 * @param {string} name
 * @param {object} settings
 * @param {() => Promise<string[]>} build returns the files that it read, relative to the root
 */
async function update(name, settings, build) {
  if (isFresh(generated, name, settings)) return;
  for (const file of filesOf(generated, name)) rmSync(join(generated, file));
  if (isFresh(committed, name, settings)) {
    for (const file of filesOf(committed, name))
      cpSync(join(committed, file), join(generated, file));
    return;
  }

  console.log(`compiling ${name}`);
  const started = Date.now();
  const sources = (await build()).sort();
  const stamp = { hash: hashOf(generated, name, settings, sources), sources };
  // It is not known which version of a file the compiler saw, if that was saved in the meantime.
  const saved = sources.map((file) => statSync(join(root, file)).ctimeMs);
  if (saved.some((time) => time >= started && time <= Date.now()))
    return update(name, settings, build);
  writeFileSync(join(generated, `${name}.json`), `${JSON.stringify(stamp, null, 2)}\n`);
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {object} settings
 */
function isFresh(folder, name, settings) {
  try {
    const { hash, sources } = readJson(join(folder, `${name}.json`));
    return hash === hashOf(folder, name, settings, sources);
  } catch {
    // The stamp is missing or damaged, or a source has gone.
    return false;
  }
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {object} settings
 * @param {string[]} sources
 */
function hashOf(folder, name, settings, sources) {
  const hash = createHash('sha256').update(JSON.stringify([settings, TOOLS]));
  const outputs = filesOf(folder, name).filter((file) => file !== `${name}.json`);
  for (const file of sources) hash.update(file).update(hashOfFile(join(root, file)));
  for (const file of outputs) hash.update(file).update(hashOfFile(join(folder, file)));
  return hash.digest('hex');
}

/** @param {string} path */
function hashOfFile(path) {
  return createHash('sha256').update(readFileSync(path)).digest('hex');
}

/**
 * @param {string} folder
 * @param {string} name
 */
function filesOf(folder, name) {
  return readdirSync(folder)
    .filter((file) => moduleOf(file) === name)
    .sort();
}

/** @param {string} file */
function moduleOf(file) {
  return file.replace(/\..*/, '');
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
