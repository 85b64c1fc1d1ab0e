import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { publish } from 'maybeset/node';
import { failure, temporaryFolder } from './support/helpers.js';
import { COMMON, KINDS, runAsync, signedSite } from './support/published.js';
import { SLOW } from './support/slow.js';

const KILLER = new URL('support/kill-at-step.js', import.meta.url).href;

/** Which version `client` has. It fails unless that is one of the two, whole. */
async function versionOf({ holds }, client) {
  const keys = ['old.example', 'new.example', ...COMMON.slice(0, 8)];
  const [isOld, isNew, ...common] = await Promise.all(keys.map((key) => holds(client, key)));
  assert.deepEqual([isOld, common], [!isNew, Array(8).fill(true)]);
  return isNew ? 'new' : 'old';
}

describe('a publisher', { concurrency: true }, () => {
  for (const kind of KINDS) {
    const cost = kind === KINDS[0] ? {} : SLOW;
    it(
      `that is killed at any step leaves a whole version for ${kind.Client.name}`,
      cost,
      async (t) => {
        const site = await signedSite(t, kind);
        const [keys, key, before] = ['keys.txt', 'key.pem', 'before'].map((name) =>
          join(site.scratch, name),
        );
        // Enough versions that the next run has old files to remove.
        for (const each of ['a', 'b', 'c', 'd', 'old']) await site.publish(`${each}.example`);
        fs.cpSync(site.out, before, { recursive: true });
        fs.writeFileSync(keys, `${[...COMMON, 'new.example'].join('\n')}\n`);
        fs.writeFileSync(key, site.sign);

        const versions = [];
        for (let step = 1, isKilled = true; isKilled; step++) {
          fs.rmSync(site.out, { recursive: true });
          fs.cpSync(before, site.out, { recursive: true });
          const earlier = await site.open();
          const options = { node: ['--import', KILLER], env: { KILL_AT_STEP: step } };
          const run = await runAsync(
            [...kind.command, keys, '-o', site.out, '--sign', key],
            options,
          );
          isKilled = run.signal === 'SIGKILL';
          versions.push(await versionOf(kind, await site.open()));
          assert.equal(await versionOf(kind, earlier), 'old');

          if (isKilled) fs.utimesSync(join(site.out, '.publishing'), 0, 0);
          await site.publish('new.example');
          assert.equal(await versionOf(kind, await site.open()), 'new');
          // The killed run's draft stays until it is a day old.
          assert.doesNotMatch(fs.readdirSync(site.out).join('\n'), /^\.(?!maybeset-)/m);
        }
        assert.match(versions.join(' '), /^(?:old ){4,}new(?: new)+$/);
      },
    );
  }

  it('gives way to one that took its lock for stale', async (t) => {
    const out = temporaryFolder(t);
    const keys = join(temporaryFolder(t), 'keys.txt');
    fs.writeFileSync(keys, 'b\nc\n');
    async function* stalledKeys() {
      fs.rmdirSync(join(out, '.publishing'));
      await runAsync(['publish', keys, '-o', out]);
      yield 'a';
    }
    await assert.rejects(
      publish(stalledKeys(), { out }),
      failure('INCOMPATIBLE', /another publish/),
    );
    assert.equal((await KINDS[0].Client.open(out)).info().count, 2);
  });
});
