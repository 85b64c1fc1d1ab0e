import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { FilterClient, ShardedFilter } from 'maybeset';
import { publish } from 'maybeset/node';
import { MAIN, workspace } from './support/cli.js';
import { failure, range, temporaryFolder } from './support/helpers.js';
import { interruptEachStep, startStoppable } from './support/interruptions.js';
import { KINDS, runAsync } from './support/published.js';
import { holdsAll, lines } from './support/shards.js';
import { SLOW } from './support/slow.js';

describe('a publisher', () => {
  for (const [signal, verb] of [
    ['SIGSTOP', 'paused'],
    ['SIGKILL', 'killed'],
  ]) {
    for (const kind of KINDS) {
      const name = `that is ${verb} at any step leaves a whole version for ${kind.Client.name}`;
      it(name, kind === KINDS[0] && verb === 'paused' ? {} : SLOW, (t) =>
        interruptEachStep(t, kind, signal, () => {
          const out = temporaryFolder(t);
          return { out, url: out };
        }),
      );
    }
  }

  it('needs no lock while it builds, and gives way to one that finishes first', async (t) => {
    const out = temporaryFolder(t);
    async function* slowKeys() {
      await publish(['b', 'c'], { out });
      yield 'a';
    }
    await assert.rejects(publish(slowKeys(), { out }), failure('INCOMPATIBLE', /another publish/));
    assert.equal((await FilterClient.open(out)).info().count, 2);
  });

  it('lets exactly one of several that start from the same version succeed', async (t) => {
    const out = temporaryFolder(t);
    for (let round = 0; round < 10; round++) {
      const runs = await Promise.allSettled(range(4).map((key) => publish([key], { out })));
      const winners = range(4).filter((_, index) => runs[index].status === 'fulfilled');
      assert.deepEqual([winners.length, (await FilterClient.open(out)).has(winners[0])], [1, true]);
    }
    assert.doesNotMatch(fs.readdirSync(out).join('\n'), /^\./m);
  });

  it('is ended by a signal, which no handler delays', async (t) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      const child = spawn(process.execPath, [MAIN, 'publish', '-o', temporaryFolder(t)]);
      // This ends only once the command is reading.
      await new Promise((resolve) => child.stdin.write(lines(range(100_000)), resolve));
      child.kill(signal);
      assert.deepEqual(await once(child, 'exit'), [null, signal]);
    }
  });

  it('rejects under a limit on file sizes, and installs no signal handler', (t) => {
    const script = `import { fileStore, publish } from 'maybeset/node';
      const out = process.argv[1];
      await fileStore(out).update('ada', () => new Uint8Array(1));
      const code = await publish(Array(20_000).keys(), { out }).catch((error) => error.code);
      console.log(code, process.eventNames().filter((name) => /^SIG/.test(String(name))).length);`;
    const out = temporaryFolder(t);
    const command = ['-c', 'ulimit -f 8; exec "$0" --input-type=module -e "$1" "$2"'];
    const printed = execFileSync('sh', [...command, process.execPath, script, out]);
    assert.deepEqual([`${printed}`, fs.readdirSync(out).length], ['EFBIG 0\n', 1]);
  });
});

describe('build --shards', () => {
  it('that is paused at any step harms no later build, even of an old set', SLOW, async (t) => {
    const sets = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, range(50, name)]));
    const files = Object.entries(sets).map(([name, keys]) => [name, lines(keys)]);
    const cli = workspace(t, Object.fromEntries(files));
    const [out, start] = [cli.path('hot'), cli.path('start')];
    const build = (name, folder = out) => ['build', '--shards=2', cli.path(name), '-o', folder];
    for (const name of ['a', 'b']) cli.ok(build(name, start));
    for (let step = 1, isStopped = true; isStopped; step++) {
      fs.rmSync(out, { recursive: true, force: true });
      fs.cpSync(start, out, { recursive: true });
      const run = startStoppable(t, build('c'), step, 'SIGSTOP');
      isStopped = await run.isStopped;
      assert.equal((await runAsync(build('a'))).code, undefined);
      const { status, messages } = await run.finish();
      if (status !== 0) assert.match(messages, /another publish finished/);
      const filter = await ShardedFilter.open(join(out));
      assert.ok((await holdsAll(filter, sets.a)) || (await holdsAll(filter, sets.c)), `${step}`);
    }
  });
});
