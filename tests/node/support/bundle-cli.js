// Joins the command line's 300 modules, and writes the result to BUNDLED_CLI. Loading them one by one
// takes Node longer than most commands do, and the tests run about a thousand.

import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { MAIN } from './cli.js';

/** Lets a module find the files that lie beside its original. */
function keepLocation({ path }) {
  const url = JSON.stringify(pathToFileURL(path));
  return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', url) };
}

const outdir = dirname(process.env.BUNDLED_CLI);
rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [MAIN],
  outdir,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  // What is imported late stays so, and no code is dropped or renamed.
  splitting: true,
  treeShaking: false,
  ignoreAnnotations: true,
  keepNames: true,
  plugins: [{ name: 'location', setup: ({ onLoad }) => onLoad({ filter: /\.js$/ }, keepLocation) }],
});
