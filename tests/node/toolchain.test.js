// Installing a missing program, with stand-ins for sudo and apt-get that only keep a log.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'node:test';
import { temporaryFolder } from './support/helpers.js';

const TOOLCHAIN = new URL('../../scripts/lib/toolchain.js', import.meta.url).href;
const APT = [
  'apt-get -qq update',
  'apt-get -qq install --yes --no-install-recommends made-up-package',
];
const SUDO = APT.map((command) => `sudo env DEBIAN_FRONTEND=noninteractive ${command}`);
const THROUGH_SUDO = [SUDO[0], APT[0], SUDO[1], APT[1]];
const STAND_INS = {
  sudo: 'exec "$@"',
  'apt-get': '[ "$2" = update ] || cp "$0" made-up-program',
};

/** Asks for a program that is missing. `ran` has the commands that the stand-ins were given. */
function install(t, { uid = 1000, CI, hasTerminal = false, input = '' }) {
  const folder = temporaryFolder(t);
  const log = join(folder, 'log');
  writeFileSync(log, '');
  for (const [name, action] of Object.entries(STAND_INS)) {
    const script = `#!/bin/sh\ncd '${folder}'\necho ${name} "$@" >> log\n${action}\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  const script = `
    process.getuid = () => ${uid};
    require('node:tty').isatty = () => ${hasTerminal};
    import('${TOOLCHAIN}').then((tools) => tools.programPath('made-up-program', 'made-up-package'));`;
  const env = { ...process.env, CI, PATH: folder + delimiter + process.env.PATH };
  const options = { env, input, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--eval', script], options);
  return { status, stderr, ran: readFileSync(log, 'utf8').match(/.+/g) ?? [] };
}

function assertStopped({ status, stderr, ran }) {
  assert.deepEqual([status, ran], [1, []]);
  assert.deepEqual(stderr.match(/sudo .*/g), SUDO);
  assert.match(stderr, /Install made-up-package, and then try again\.\n$/);
}

describe('a missing program', () => {
  it('is installed without sudo by root', (t) => {
    assert.deepEqual(install(t, { uid: 0 }), { status: 0, stderr: '', ran: APT });
  });

  it('is installed through sudo in CI, with no question', (t) => {
    assert.deepEqual(install(t, { CI: 'true' }), { status: 0, stderr: '', ran: THROUGH_SUDO });
  });

  it('is installed on a yes, by the commands that were shown', (t) => {
    const { status, stderr, ran } = install(t, { hasTerminal: true, input: 'y\n' });
    assert.deepEqual([status, ran], [0, THROUGH_SUDO]);
    assert.deepEqual(stderr.match(/sudo .*/g), SUDO);
    assert.match(stderr, /\[y\/N\] $/);
  });

  it('is not installed on any other answer', (t) => {
    for (const input of ['no\n', '\n', '', 'yesterday\n']) {
      assertStopped(install(t, { hasTerminal: true, input }));
    }
  });

  it('is not installed with no terminal, whatever is piped in', (t) => {
    for (const CI of [undefined, '', 'false', '0']) assertStopped(install(t, { CI, input: 'y\n' }));
  });
});
