// The package as a user gets it: packed, and installed outside the checkout.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/shell.js';

const project = mkdtempSync(join(tmpdir(), 'maybeset-'));
process.on('exit', () => rmSync(project, { recursive: true, force: true }));

function run(program, args, env) {
  const options = {
    cwd: project,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ...env },
  };
  return execFileSync(program, args, options).trim();
}

/** The path of a file in the project. Installing takes seconds, so it waits for the first call. */
export function installed(file) {
  if (!existsSync(join(project, 'node_modules'))) {
    writeFileSync(join(project, 'package.json'), '{}');
    run('npm', ['install', '--prefer-offline', `./${run('npm', ['pack', '--silent', root])}`]);
  }
  return join(project, file);
}

/** Runs the installed command, with a clock that is `shift` milliseconds ahead. */
export function maybeset(args, shift = 0) {
  const clock = `const { now } = Date; Date.now = () => now() + ${shift}`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
  return run(installed('node_modules/.bin/maybeset'), args, { NODE_OPTIONS });
}

export function newFolder() {
  return mkdtempSync(join(project, 'work-'));
}

export function newKey() {
  const file = join(newFolder(), 'private.pem');
  return { file, publicKey: maybeset(['keygen', '-o', file]) };
}

/** The folder of the ready-made extension for one browser. */
export function buildExtension(browserName, ...options) {
  const out = newFolder();
  const name = options.includes('--name') ? [] : ['--name', 'Acme Guard'];
  maybeset(['blocklist', 'extension', '--out', out, ...name, ...options]);
  return join(out, browserName);
}
