// The manual and the API reference, which www/manual builds.

import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/lib/shell.js';
import { filesIn } from './files.js';

/**
 * Builds them in another process, so that a server in this one goes on answering.
 * @returns {Promise<Map<string, Uint8Array>>} by their paths on the site
 */
export async function manualFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'maybeset-manual-'));
  try {
    const script = join(root, 'www/manual/build.js');
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [script, folder]);
    process.stderr.write(stdout + stderr);
    return new Map(filesIn(folder).map(([path, content]) => [`/manual/${path}`, content]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
