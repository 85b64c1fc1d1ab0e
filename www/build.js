// `npm run site`: writes the site to build/site, for any static host and any path. Needs no Rust.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../scripts/lib/shell.js';
import { useNpmPackages } from '../scripts/lib/toolchain.js';
import { manualFiles } from './lib/manual.js';

useNpmPackages();
// It imports packages that may only just have been installed.
const { siteFiles } = await import('./lib/site.js');

const folder = join(root, 'build/site');
const files = new Map([...(await siteFiles()), ...(await manualFiles())]);

rmSync(folder, { recursive: true, force: true });
for (const [path, content] of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
console.log(`${files.size} files in ${folder}`);
