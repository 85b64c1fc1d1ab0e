import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/**
 * Every file under a folder, by its path from there.
 * @param {string} folder
 * @returns {[path: string, content: Uint8Array][]}
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]);
}
