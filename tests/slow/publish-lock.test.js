// A publisher waits for as long as a lock takes to go stale.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { publish } from 'maybeset/node';
import { failure, temporaryFolder } from '../node/support/helpers.js';
import { DAY } from '../node/support/published.js';

describe('a publisher', { concurrency: true }, () => {
  for (const days of [0, 3650]) {
    it(`waits out the lock of a run that was killed, with its clock ${days} days ahead`, async (t) => {
      const [out, time] = [temporaryFolder(t), new Date(Date.now() + days * DAY)];
      fs.mkdirSync(join(out, '.publishing'));
      fs.utimesSync(join(out, '.publishing'), time, time);
      assert.equal((await publish(['a'], { out })).count, 1);
    });
  }

  // Two in one process have the same number, as two in containers may.
  it('is shut out by another with its process number, for as long as that runs', async (t) => {
    const out = temporaryFolder(t);
    let second;
    async function* slowKeys() {
      second = assert.rejects(
        publish(['b', 'c'], { out }),
        failure('INCOMPATIBLE', /another publish/),
      );
      await second;
      yield 'a';
    }
    assert.equal((await publish(slowKeys(), { out })).count, 1);
  });
});
