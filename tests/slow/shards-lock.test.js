// The second build waits for as long as a lock takes to go stale.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { describe, it } from 'node:test';
import { ShardedFilter } from 'maybeset';
import { MAIN, workspace } from '../node/support/cli.js';
import { holdsAll, lines, NEW, OLD, shardFiles, sorted } from '../node/support/shards.js';

describe('a rebuild into the same folder', () => {
  it('shuts out a second build, and leaves the old set whole if it is killed', async (t) => {
    const cli = workspace(t);
    cli.ok('build --shards 4 -o hot', lines(OLD));
    const solved = cli.ok('shards solve', sorted(cli.ok('shards split --shards 4', lines(NEW))));
    // Given only two shards, the build waits midway for as long as the test needs.
    const build = spawn(process.execPath, [MAIN, 'shards', 'publish', '-o', cli.path('hot')]);
    t.after(() => build.kill());
    build.stdin.write(lines(solved.split('\n').slice(0, 2)));
    while (shardFiles(cli.path('hot')).length < 6 && build.exitCode === null) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    cli.fails('build --shards 2 -o hot', /another publish is running/);
    build.kill('SIGKILL');
    await once(build, 'exit');
    assert.ok(await holdsAll(await ShardedFilter.open(cli.path('hot')), OLD));

    fs.writeFileSync(cli.path(`hot/.maybeset-${randomUUID()}`), 'half a shard');
    for (const name of fs.readdirSync(cli.path('hot')))
      fs.utimesSync(cli.path(`hot/${name}`), 0, 0);
    cli.ok('build --shards 1 -o hot', 'a');
    assert.equal(fs.readdirSync(cli.path('hot')).length, 4 + 1 + 1);
  });
});
