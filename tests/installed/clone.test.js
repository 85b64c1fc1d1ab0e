// The README's commands, where nothing has been installed or built.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { root, which } from '../../scripts/lib/shell.js';
import { PAGES } from '../../www/lib/layout.js';
import { newPage } from '../browser/support.js';
import { temporaryFolder } from '../node/support/helpers.js';

/** A clone outside the checkout, with the changes that are not yet committed. */
function freshClone(t) {
  const clone = temporaryFolder(t);
  const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
  const listing = git('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  }
  for (let folder = clone, last; folder !== last; [last, folder] = [folder, dirname(folder)]) {
    assert.ok(!existsSync(join(folder, 'node_modules')), `${folder} would lend its packages`);
  }
  return clone;
}

/** Runs `npm start` until the test `t` ends. Returns its address, and what it printed. */
async function npmStart(t, cwd) {
  const env = { ...process.env, PORT: '0' };
  // A process group of its own, so that the server ends with npm.
  const npm = spawn('npm', ['start'], { cwd, env, detached: true });
  t.after(() => npm.exitCode ?? process.kill(-npm.pid));
  let printed = '';
  npm.stderr.on('data', (text) => {
    printed += text;
  });
  for await (const line of createInterface(npm.stdout)) {
    printed += `${line}\n`;
    const origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (origin) return { origin, printed };
  }
  throw new Error(`npm start ended without serving:\n${printed}`);
}

/** Takes a clone's packages away. With the PATH that it returns, `npm ci` only moves them back. */
function setPackagesAside(t, clone) {
  const aside = temporaryFolder(t);
  renameSync(join(clone, 'node_modules'), join(aside, 'packages'));
  const script = `#!/bin/sh\n[ "$1" = ci ] && mv '${aside}/packages' node_modules\n`;
  writeFileSync(join(aside, 'npm'), script, { mode: 0o755 });
  return aside + delimiter + process.env.PATH;
}

it('in a fresh clone', async (t) => {
  const clone = freshClone(t);

  await t.test(
    'npm start prints answers, and serves a page that answers as you type',
    async (t) => {
      const { origin, printed } = await npmStart(t, clone);
      assert.match(
        printed,
        /100,000 names.*\n\nmaybe\tlogin-42\.example\n.*\nno\tlibrary\.example/,
      );
      assert.equal((await fetch(`${origin}/..%2f..%2fpackage.json`)).status, 404);

      const page = await newPage(t);
      const response = await page.goto(origin);
      assert.match(response.headers()['content-security-policy'], /^default-src 'none'/);
      await page.getByText('Maybe login-42.example').waitFor();
      await page.fill('#key', 'library.example');
      assert.equal(
        await page.textContent('#answer'),
        'No library.example is certainly not listed.',
      );

      // This request waits for the manual's build, for longer than a click would on a busy machine.
      assert.equal((await fetch(`${origin}/manual/`)).status, 200);
      await page.getByRole('link', { name: 'Manual', exact: true }).click();
      await page.getByRole('heading', { name: 'maybeset', level: 1 }).waitFor();
    },
  );

  await t.test('npm run site writes every page, the list and the manual', (t) => {
    // It must ask for the packages too, but the real installation has just been tested.
    const env = { ...process.env, PATH: setPackagesAside(t, clone) };
    execFileSync(which('npm'), ['run', 'site'], { cwd: clone, env, stdio: 'pipe' });
    const others = ['list/manifest.json', 'manual/index.html'];
    for (const file of [...PAGES.map((page) => page.file), ...others]) {
      assert.ok(existsSync(join(clone, 'build/site', file)), file);
    }
  });
});
