import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Project } from './support.js';

it('the package and its types', async (t) => {
  const project = new Project(t, 'types');

  await t.test('publint has nothing to say, but of the field `browser`', () => {
    // A `browser` condition in place of that field would also apply in Workers, and in Jest's jsdom.
    const messages = project.run('publint', '--strict', project.tarball).match(/^\d+\. \S+/gm);
    assert.deepEqual(messages, ['1. pkg.browser']);
  });

  await t.test('nor has Are the Types Wrong', () => {
    assert.match(
      project.run('attw', '--no-definitely-typed', project.tarball),
      /No problems found/,
    );
  });

  await t.test('the oldest TypeScript that is supported accepts them', () => {
    for (const [module, resolution] of [
      ['node16', 'node16'],
      ['esnext', 'bundler'],
    ]) {
      const options = ['--target', 'es2022', '--module', module, '--moduleResolution', resolution];
      project.run('tsc', '--strict', '--noEmit', ...options, 'main.mts');
    }
  });

  await t.test('every public name and member has a doc comment', () => {
    const { members, undocumented } = JSON.parse(project.run('node', 'undocumented.js'));
    assert.ok(members > 200, `only ${members} members were found`);
    assert.deepEqual(undocumented, []);
  });
});
