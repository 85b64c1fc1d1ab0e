// Follows a guide as a reader would: from an empty folder, block by block.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { temporaryFolder } from '../node/support/helpers.js';
import { blocksOf, checkSession, shell, withChecks } from './samples.js';

/** Keeps npm and curl on this machine. */
const ENV = { npm_config_offline: 'true', npm_config_update_notifier: 'false', no_proxy: '*' };

export class Guide {
  /** Stand-ins for the guide's addresses and paths, by the text that they replace. */
  places = {};

  constructor(page, folder) {
    Object.assign(this, { folder, blocks: blocksOf(page) });
  }

  path(name) {
    return join(this.folder, name);
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  shell(script, env) {
    return shell(this.folder, script, { ...ENV, ...env });
  }

  /** Takes the next block, which must be in `language` and have `text` in it. */
  next(language, text) {
    const block = this.blocks.shift();
    assert.ok(block?.language === language && block.code.includes(text), `not next: ${text}`);
    const places = Object.entries(this.places);
    return places.reduce((code, [from, to]) => code.replaceAll(from, to), block.code);
  }

  /** Saves the next block as the file that its first line names. */
  saves(name) {
    const code = this.next(name.split('.').at(-1), name);
    assert.equal(code.split(/\s/)[1], name);
    this.write(name, code);
  }

  /** Runs the next block of commands. What it installs is linked from the checkout. */
  runs(text) {
    const script = this.next('sh', text).replace(/^npm install (.*)/m, (_, names) => {
      for (const name of names.split(' ')) this.#link(name);
      return '';
    });
    // The Python on the PATH has its packages already.
    return this.shell(script.replace(/^(python3 -m venv|pip install) .*/gm, ''));
  }

  /** Runs the next block, a program whose comments say what its lines give. */
  evaluates(text) {
    this.write('sample.js', withChecks(this.next('js', text)));
    return this.shell('node sample.js');
  }

  /** Runs the next block, which shows commands with their output. */
  sees(text) {
    return checkSession(this.folder, this.next('console', text), ENV);
  }

  /** The command of the next block, a line for cron. */
  schedules(text) {
    const [, command] = this.next('crontab', text).match(/^(?:[\d*/]+ ){5}([^%\n]+)\n$/);
    return command;
  }

  /** The last command of the next block, a scheduled workflow of GitHub Actions. */
  schedulesInCi(text) {
    return this.next('yaml', text).match(/- cron: '(?:[\d*/,]+ ?){5}'.*- run: (.*?)\n/s)[1];
  }

  /** Runs the next block, a server, until the test `t` ends. Returns its origin. */
  async starts(t, text) {
    const script = this.next('sh', text).replace(/^.*\n$/m, 'exec 2>&1 $&');
    const server = spawn('bash', ['-c', script], {
      cwd: this.folder,
      env: { ...process.env, PORT: '0' },
    });
    t.after(() => server.kill());
    // The output is read to its end, or a server that logs would stop at a full pipe.
    return new Promise((resolve, reject) => {
      let printed = '';
      server.on('close', () => reject(new Error(`the server ended:\n${printed}`)));
      createInterface(server.stdout).on('line', (line) => {
        printed += `${line}\n`;
        const port = line.match(/(?<=port |127\.0\.0\.1:|localhost:)\d+/i);
        if (port) resolve(`http://127.0.0.1:${port}`);
      });
    });
  }

  #link(name) {
    const source = name === 'maybeset' ? root : join(root, 'node_modules', name);
    const { bin } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
    const link = this.path(`node_modules/${name}`);
    for (const folder of [dirname(link), this.path('node_modules/.bin')]) {
      mkdirSync(folder, { recursive: true });
    }
    symlinkSync(source, link);
    if (bin) symlinkSync(join(source, bin[name]), this.path(`node_modules/.bin/${name}`));
  }
}

/** Tests the guide `name` with `steps(t, guide)`, which must take every one of its blocks. */
export function follow(name, steps) {
  const page = `docs/guides/${name}.md`;
  it(page, async (t) => {
    const guide = new Guide(page, temporaryFolder(t));
    // As a subtest, it stops its servers before the folder is removed.
    await t.test('works', async (t) => {
      await steps(t, guide);
      assert.deepEqual(guide.blocks, [], 'blocks were left unrun');
    });
  });
}
