// Which writes wait for each other.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { it } from 'node:test';
import { StaticFilter } from 'maybeset';
import { open, save } from 'maybeset/node';
import { temporaryFolder } from './support/helpers.js';

it('a slow rename delays later writes to its file, and no others', { timeout: 5000 }, async (t) => {
  const folder = temporaryFolder(t);
  const [slow, other] = [join(folder, 'slow.mset'), join(folder, 'other.mset')];
  const { rename } = fs.promises;
  let unblock;
  const gates = [new Promise((resolve) => (unblock = resolve))];
  fs.promises.rename = async (from, to) => {
    if (to.endsWith('slow.mset')) await gates.pop();
    return rename(from, to);
  };
  syncBuiltinESMExports();

  const saves = ['old', 'new'].map((key) => save(StaticFilter.build([key]), slow));
  await save(StaticFilter.build(['other']), other);
  assert.equal(fs.existsSync(slow), false);
  unblock();
  await Promise.all(saves);
  assert.deepEqual((await open(slow)).toBytes(), StaticFilter.build(['new']).toBytes());
});
