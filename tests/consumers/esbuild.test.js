import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { temporaryFolder } from '../node/support/helpers.js';
import { assertExercised, NODES, Project } from './support.js';

it('esbuild, for Node, with the output moved away from node_modules', async (t) => {
  const project = new Project(t, 'esbuild');
  for (const [file, flags] of Object.entries({
    'out.cjs': ['--format=cjs'],
    'out.mjs': ['--format=esm'],
    // A condition of the user's replaces `module`, and so leads to the bundles for Node.
    'conditions.mjs': ['--format=esm', '--conditions=production'],
  })) {
    await t.test(file, (t) => {
      const options = ['--bundle', '--minify', '--platform=node', ...flags];
      project.run('esbuild', 'main.js', ...options, `--outfile=${file}`);
      const moved = join(temporaryFolder(t), file);
      renameSync(project.path(file), moved);
      for (const node of Object.values(NODES)) assertExercised(project.run(node, moved));
    });
  }

  await t.test('not bundled, but traced as Vercel does', (t) => {
    const trace = `require('@vercel/nft').nodeFileTrace(['main.js']).then(({ fileList }) =>
      console.log(JSON.stringify([...fileList])))`;
    const copy = temporaryFolder(t);
    for (const file of JSON.parse(project.run(NODES['Node 24'], '--eval', trace))) {
      cpSync(project.path(file), join(copy, file));
    }
    for (const node of Object.values(NODES))
      assertExercised(project.run(node, join(copy, 'main.js')));
  });
});
