import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StaticFilter } from 'maybeset';
import { temporaryFolder } from './helpers.js';

export const MAIN = fileURLToPath(new URL('../../../pkg/dist/node/cli.js', import.meta.url));

/** For a child that needs no TLS. Node 20 would parse every extra certificate as it starts. */
export const childEnv = (added) => ({ ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...added });

/** A folder that holds `files`, and ways to run the command line, or another `script`, in it. */
export function workspace(t, files = {}, script = MAIN) {
  const folder = temporaryFolder(t);
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content);

  const run = (args, input = '') => {
    const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
    const options = { cwd: folder, env: childEnv(), input, encoding: 'utf8', maxBuffer: 2 ** 28 };
    return spawnSync(process.execPath, [script, ...words], options);
  };
  return {
    folder,
    path,
    run,
    /** Asserts success, and returns what was printed. */
    ok(args, input) {
      const { status, stdout, stderr } = run(args, input);
      assert.equal(status, 0, stderr);
      return stdout;
    },
    /** Asserts exit status 2, with a `message` and no stack trace. */
    fails(args, message, input) {
      const { status, stderr } = run(args, input);
      assert.equal(status, 2, `${args}: ${stderr}`);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /^\s+at /m);
    },
  };
}

/** The file of a static filter. */
export const bytesOf = (keys, falsePositiveRate = 1e-9) =>
  Buffer.from(StaticFilter.build(keys, { falsePositiveRate }).toBytes());

/** Asserts that `build`, given `args`, finds just `keys`. */
export function assertBuilds(cli, args, keys) {
  cli.ok(`build ${args} -o out --rate 1e-9`);
  assert.ok(readFileSync(cli.path('out')).equals(bytesOf(keys)), args);
}
