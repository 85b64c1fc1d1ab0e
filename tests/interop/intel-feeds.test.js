import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { UrlBlocklist } from 'maybeset';
import { verdicts } from '../node/support/blocklist.js';
import { workspace } from '../node/support/cli.js';

const WRITER = fileURLToPath(new URL('support/intel_files.py', import.meta.url));
/** What the writer marks as threats, as the lines of a plain feed. */
const THREATS = [
  "http://files.example/it's?a=b\\c",
  'bücher.example',
  '198.51.100.0/24',
  '2001:db8::5',
];

it('lists just the threats in the files that stix2 and PyMISP write', async (t) => {
  const cli = workspace(t);
  execFileSync('python', [WRITER], { cwd: cli.folder });
  const files = readdirSync(cli.folder);
  assert.equal(files.length, 6);
  for (const file of files) {
    await t.test(file, () => {
      const list = UrlBlocklist.build([readFileSync(cli.path(file), 'utf8')]);
      assert.equal(list.toJSON(), UrlBlocklist.build(THREATS).toJSON());
      assert.deepEqual(
        list.skipped.filter(({ kind }) => kind === 'malformed'),
        [],
      );

      rmSync(cli.path('site'), { recursive: true, force: true });
      cli.ok(`blocklist publish ${file} -o site`);
      assert.equal(verdicts(cli, ...THREATS), 'listed listed listed listed');
      assert.equal(verdicts(cli, 'revoked.spared.example', 'context.spared.example'), 'safe safe');
    });
  }
});
