// Kills or pauses a publisher at each of its steps, whatever its store.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { childEnv, MAIN } from './cli.js';
import { temporaryFolder } from './helpers.js';
import { COMMON, DAY, HOUR, keyPair, withClock } from './published.js';

const STOPPER = new URL('stop-at-step.js', import.meta.url).href;
const VERSIONS = ['a', 'b', 'c', 'old', 'new', 'other'];

/** Starts the command line. `isStopped` resolves when it has been stopped at `step`, or has ended before. */
export function startStoppable(t, args, step, signal) {
  const env = childEnv({ STOP_AT_STEP: step, STOP_WITH: signal, STOP_AT_READS: 'yes' });
  const child = spawn(process.execPath, ['--import', STOPPER, MAIN, ...args], { env });
  t.after(() => child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return {
    isStopped: Promise.race([once(child.stdout, 'data'), once(child.stdout, 'end')]).then(
      ([data]) => Boolean(data),
    ),
    async finish() {
      // It may not have stopped yet, so one signal could come too early.
      const waker = setInterval(() => child.kill('SIGCONT'), 10);
      const [[status], messages] = await ended.finally(() => clearInterval(waker));
      return { status, messages };
    },
  };
}

/** Which version `client` has. It fails unless that is exactly one, and whole. */
export async function versionOf({ holds }, client) {
  const answers = (keys) => Promise.all(keys.map((key) => holds(client, key)));
  assert.ok((await answers(COMMON.slice(0, 20))).every((answer) => answer === true));
  const found = await answers(VERSIONS.map((name) => `${name}.example`));
  assert.deepEqual(found.toSorted(), [...Array(VERSIONS.length - 1).fill(false), true]);
  return VERSIONS[found.indexOf(true)];
}

/**
 * `newPlace()` gives the `out` and the `url` of an empty folder. A paused run is overtaken by runs that
 * publish its old input again, and that remove all they may.
 */
export async function interruptEachStep(t, kind, signal, newPlace) {
  const [scratch, { sign, publicKey }] = [temporaryFolder(t), await keyPair()];
  const [keys, key] = ['keys.txt', 'key.pem'].map((name) => join(scratch, name));
  writeFileSync(keys, `${[...COMMON, 'new.example'].join('\n')}\n`);
  writeFileSync(key, sign);

  const versions = [];
  for (let step = 1, isStopped = true; isStopped; step++) {
    const { out, url } = newPlace();
    const open = () => kind.Client.open(url, { publicKey });
    const publish = (name, offset, first) =>
      withClock(t, offset, () =>
        kind.publish([...COMMON, `${name}.example`], { out, sign, first }),
      );
    // Enough versions that the next run has old files to remove.
    for (const name of ['a', 'b', 'c', 'old']) await publish(name, -2 * HOUR, name === 'a');
    const earlier = await open();

    const run = startStoppable(t, [...kind.command, keys, '-o', out, '--sign', key], step, signal);
    isStopped = await run.isStopped;
    if (signal === 'SIGKILL') await run.finish();
    const found = await versionOf(kind, await open());
    versions.push(found);
    assert.equal(await versionOf(kind, earlier), 'old');

    await publish('other', 2 * DAY);
    await publish('a', 2 * DAY);
    const { status, messages } = await run.finish();
    // A folder that it was filling may have been removed, as a day old.
    if (status === 2) assert.match(messages, /another publish finished|buckets-.*no such file/);
    // One that was paused before it read the manifest starts from the latest.
    const expected = status === 0 && found === 'old' ? 'new' : 'a';
    assert.equal(await versionOf(kind, await open()), expected, `step ${step}`);
  }
  assert.match(versions.join(' '), /^(?:old ){4,}new(?: new)+$/);
}
