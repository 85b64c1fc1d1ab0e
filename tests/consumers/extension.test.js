import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { Project } from './support.js';

it("Mozilla's linter has nothing to say of the ready-made extension", (t) => {
  const project = new Project(t, 'extension');
  const key = project.run('maybeset', 'keygen', '-o', 'private.pem').trim();
  const options = [
    '--list',
    'https://lists.example/site/',
    '--public-key',
    key,
    '--name',
    'Acme Guard',
  ];
  const feed = join(root, 'tests/consumers/projects/extension/feed.txt');
  project.run('maybeset', 'blocklist', 'publish', feed, '--sign', 'private.pem', '--out', 'site');
  project.run('maybeset', 'blocklist', 'extension', ...options, '--snapshot=site', '--out=guard');
  const report = JSON.parse(project.run('addons-linter', '--output=json', 'guard/firefox.zip'));
  assert.equal(report.metadata.name, 'Acme Guard');
  assert.deepEqual([...report.errors, ...report.warnings, ...report.notices], []);
});
