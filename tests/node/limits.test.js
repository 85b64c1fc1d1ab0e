// What happens at the edges: memory that runs out, input past a limit, and a command that is killed.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync, watch } from 'node:fs';
import { describe, it } from 'node:test';
import { BloomFilter, StaticFilter } from 'maybeset';
import { root } from '../../scripts/lib/shell.js';
import { MAIN, workspace } from './support/cli.js';
import { failure, range } from './support/helpers.js';
import { SLOW } from './support/slow.js';

/** Makes ever smaller filters, each until one is refused, and returns them all. */
function exhaust(largestBits) {
  const filters = [];
  for (let bits = largestBits; bits >= 8; bits /= 4) {
    const fill = () => {
      for (;;) filters.push(new BloomFilter({ bits, hashes: 2 }));
    };
    assert.throws(fill, failure('TOO_LARGE', /no memory/));
  }
  return filters;
}

describe('WebAssembly memory', () => {
  it('serves all of its 4 GiB, and then refuses and keeps working', SLOW, () => {
    const filters = exhaust(2 ** 32);
    const bytes = filters.reduce((sum, filter) => sum + filter.info().bits / 8, 0);
    assert.ok(bytes > 3.9 * 2 ** 30, `${bytes} bytes`);
    assert.throws(() => filters[0].toBytes(), failure('TOO_LARGE'));
    assert.throws(() => filters[0].has('k'.repeat(2 ** 24)), failure('TOO_LARGE'));

    // What is freed here lies above 2 GiB, where a signed address would be negative.
    filters.splice(5, 1)[0].free();
    const keys = [...range(300), 'k'.repeat(2 ** 20)];
    for (const filter of filters) {
      filter.addMany(keys);
      assert.ok(filter.hasMany(keys).every(Boolean) && filter.has(keys[0]));
    }
    assert.ok(filters[7].clone().has(keys[0]));
    for (const filter of filters) filter.free();
  });

  it('does not grow, and no filter changes, in 100,000 failed calls of each kind', SLOW, () => {
    // The engine's cap turns any leak into an error of the wrong kind.
    const input = `
      import assert from 'node:assert/strict';
      import { BloomFilter } from 'maybeset';
      Error.stackTraceLimit = 0;
      const filter = new BloomFilter({ capacity: 1, falsePositiveRate: 1e-9 });
      filter.add('a');
      const [before, other] = [filter.toBytes(), new BloomFilter({ capacity: 9 })];
      const failures = Object.entries({
        FILTER_FULL: () => filter.add('b'),
        CORRUPT_DATA: () => BloomFilter.fromBytes(before.subarray(0, -1)),
        INCOMPATIBLE: () => filter.merge(other),
        INVALID_OPTION: () => new BloomFilter({ capacity: 0, metadata: 'note' }),
        INVALID_KEY: () => filter.hasMany(['a', null]),
      });
      for (const [code, fail] of failures) {
        for (let i = 0; i < 100_000; i++) assert.throws(fail, (error) => error.code === code);
      }
      assert.deepEqual(filter.toBytes(), before);`;
    const options = ['--wasm-max-mem-pages=28', '--input-type=module'];
    const { status, stderr } = spawnSync(process.execPath, options, { cwd: root, input });
    assert.equal(status, 0, String(stderr));
  });
});

describe('the command line, with 500 MB of memory', () => {
  // The limit also counts the 512 MiB that Node 24 reserves for code, and hardly touches.
  const kilobytes = 500_000 + (Number.parseInt(process.versions.node, 10) >= 24 ? 2 ** 19 : 0);
  for (const [what, command, message] of [
    ['an endless line', 'maybeset build -o out < /dev/zero', /limit|zero byte/],
    ['an endless key', "tr '\\0' k < /dev/zero | maybeset build -o out", /limit/],
    ['an endless query', "tr '\\0' k < /dev/zero | maybeset query small", /limit/],
    [
      'an endless cell',
      `(echo 'id,n'; echo '"'; yes) | maybeset filter small --column id`,
      /limit/,
    ],
    ['a file of 2 GiB', 'maybeset info huge', /limit/],
    ['too many keys', 'maybeset build --kind bloom --capacity 5000000000 -o out', /capacity/],
    ['too large a table', 'maybeset build --kind bloom --capacity 4000000000 -o out', /limit/],
  ]) {
    it(`refuses ${what}`, (t) => {
      const cli = workspace(t, { small: StaticFilter.build([1]).toBytes(), huge: 'MSET' });
      truncateSync(cli.path('huge'), 2 ** 31);
      const script = `ulimit -d ${kilobytes}; maybeset() { "$0" '${MAIN}' "$@"; }; ${command}`;
      const options = { cwd: cli.folder, encoding: 'utf8', input: '' };
      const { status, stderr } = spawnSync('bash', ['-c', script, process.execPath], options);
      assert.equal(status, 2, stderr);
      assert.match(stderr, message);
    });
  }
});

it('a build that is killed as it writes leaves the old output whole', async (t) => {
  const old = StaticFilter.build(['old']).toBytes();
  const cli = workspace(t, { out: old, keys: 'new\n' });
  const args = 'build keys --kind bloom --capacity 200000000 -o out'.split(' ');
  const build = spawn(process.execPath, [MAIN, ...args], { cwd: cli.folder });
  const watcher = watch(cli.folder, () => build.kill('SIGKILL'));
  const [, signal] = await once(build, 'exit');
  watcher.close();
  assert.equal(signal, 'SIGKILL');
  assert.equal(readdirSync(cli.folder).length, 3, 'its draft was begun');
  assert.deepEqual(new Uint8Array(readFileSync(cli.path('out'))), old);
});
