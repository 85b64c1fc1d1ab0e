import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { serve } from '../../www/serve.js';
import { newPage } from '../browser/support.js';
import { temporaryFolder } from '../node/support/helpers.js';
import { memberLists } from '../node/support/member-lists.js';

const TYPED = `
  import { BloomFilter, load, MaybesetError, StaticFilter } from 'maybeset';
  import { StaticFilter as Reader } from 'maybeset/reader';
  const bytes: Uint8Array = StaticFilter.builder({ seed: 'random' }).add(1n).build().toBytes();
  export const answers: Uint8Array = Reader.fromBytes(bytes).hasMany(new Set(['a']));
  export const later: Promise<BloomFilter> = BloomFilter.fetch('/filter.mset');
  export const bits: number = new BloomFilter({ capacity: 1 }).clone().info().bits;
  export const isError = load(bytes) instanceof MaybesetError;
  // @ts-expect-error a bare string is one key
  StaticFilter.build('abc');
  // @ts-expect-error it has no public constructor
  new StaticFilter();`;

it('the packed tarball works outside the checkout', async (t) => {
  const folder = temporaryFolder(t);
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  const write = (name, content) => writeFileSync(join(folder, name), content);
  write('package.json', '{}');
  run('npm', 'install', `./${run('npm', 'pack', '--silent', root).trim()}`);

  await t.test('without the files that only a build needs', () => {
    assert.ok(!existsSync(join(folder, 'node_modules/maybeset/pkg/dist/bindings')));
  });

  await t.test('from ESM and CommonJS', () => {
    const use = `console.log(reader.StaticFilter.fromBytes(all.StaticFilter.build([1]).toBytes()).has(1), all.MaybesetError === reader.MaybesetError)`;
    write(
      'a.mjs',
      `import * as all from 'maybeset'; import * as reader from 'maybeset/reader'; ${use}`,
    );
    write('a.cjs', `const all = require('maybeset'), reader = require('maybeset/reader'); ${use}`);
    for (const file of ['a.mjs', 'a.cjs']) assert.equal(run(process.execPath, file), 'true true\n');
  });

  await t.test('from strict TypeScript', () => {
    for (const file of ['a.mts', 'a.cts']) write(file, TYPED);
    const options = ['--strict', '--noEmit', '--module', 'node16', '--target', 'es2022'];
    assert.equal(run(join(root, 'node_modules/.bin/tsc'), ...options, 'a.mts', 'a.cts'), '');
  });

  for (const [name, keys, options] of memberLists()) {
    await t.test(`in Chromium, missing none of ${name}`, options, async (t) => {
      write('keys.txt', keys.join('\n'));
      run('node_modules/.bin/maybeset', 'build', 'keys.txt', '-o', 'keys.mset');
      write('index.html', '<title>installed</title>');
      const { origin, close } = await serve({ folders: { '/': folder } }, 0);
      t.after(close);
      const page = await newPage(t);
      await page.goto(origin);
      const { count, missed } = await page.evaluate(async () => {
        const { StaticFilter } = await import('/node_modules/maybeset/pkg/dist/esm/reader.js');
        const filter = await StaticFilter.fetch('/keys.mset');
        const lines = (await (await fetch('/keys.txt')).text()).split('\n');
        const keys = lines.map((line) => line.trim()).filter(Boolean);
        const batched = filter.hasMany(keys);
        return {
          count: keys.length,
          missed: keys.filter((key, i) => !batched[i] || !filter.has(key)),
        };
      });
      assert.ok(count > 0);
      assert.deepEqual(missed, []);
    });
  }
});
