// Releases of Node other than the one that is running.

import { dirname } from 'node:path';
import { prependPath, run, which } from './shell.js';
import { installFromConda, useCached } from './toolchain.js';

const VERSIONS = { 20: '20.20.2', 24: '24.16.0' };

/**
 * Puts that release of Node first on this process's PATH, installing it if need be.
 * @param {keyof typeof VERSIONS} major
 */
export function useNode(major) {
  if (process.versions.node.startsWith(`${major}.`)) return prependPath(dirname(process.execPath));
  const version = VERSIONS[major];
  useCached(`node-${version}`, (folder) => {
    if (which('micromamba')) installFromConda(folder, [`nodejs=${version}`]);
    else run('npm', ['install', '--global', `--prefix=${folder}`, `node@${version}`]);
  });
}
