// Does what a reviewer at Mozilla does with the source archive.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { unzipSync } from 'fflate';
import { buildExtension, newFolder } from '../browser/extension/package.js';
import { startList } from '../browser/extension/web.js';

it("the source archive's steps build the Firefox extension again, byte for byte", async (t) => {
  const extension = buildExtension('firefox', ...(await startList(t)).options);
  const archive = unzipSync(readFileSync(`${extension}-source.zip`));
  const generated = Object.keys(archive).filter((name) =>
    /maybeset\.js|\.wasm|generated\//.test(name),
  );
  assert.deepEqual(generated, []);

  const folder = newFolder();
  for (const [name, bytes] of Object.entries(archive)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const [, steps] = readFileSync(join(folder, 'README.md'), 'utf8').match(/```sh\n([^`]+)/);
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  execFileSync('sh', ['-ec', steps], { cwd: folder, env, stdio: 'pipe' });
  execFileSync('diff', ['--recursive', join(folder, 'dist'), extension], { stdio: 'inherit' });
});
