import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { FilterClient } from 'maybeset';
import { serve } from '../node/support/helpers.js';
import { KINDS } from '../node/support/published.js';
import { assertExercised, inEachBrowser, Project, textOf } from './support.js';

/** What Vercel's smallest plan allows an edge function, gzipped. */
const EDGE_LIMIT_BYTES = 1e6;

/** What would be uploaded for an edge route. */
function upload(project, route) {
  const read = (file) => readFileSync(project.path(`.next/${file}`));
  const { files, wasm } = JSON.parse(read('server/middleware-manifest.json')).functions[route];
  const modules = wasm.map(({ filePath }) => filePath);
  const sizes = [...files, ...modules].map((file) => gzipSync(read(file)).length);
  return { modules, bytes: sizes.reduce((sum, size) => sum + size) };
}

it('Next.js', async (t) => {
  const project = new Project(t, 'next');
  const folders = await serve(t, ({ url }, response) =>
    response.end(readFileSync(project.path(url))),
  );
  const publishAll = (key) =>
    Promise.all(KINDS.map((kind) => kind.publish([key], { out: project.path(kind.Client.name) })));
  await publishAll('old.example');
  project.options.env.FOLDERS = folders;
  // With a cached version, `open` could go on, and the page would keep its answers for ever.
  (await FilterClient.open(`${folders}/FilterClient`, { cacheDir: project.path('cache') })).free();
  await promisify(execFile)('next', ['build'], project.options);
  await t.test('served', async (t) => {
    const origin = await project.start(t, 'next', 'start', '--hostname=127.0.0.1', '--port=0');
    await t.test('a route handler', async () => {
      assertExercised(await (await fetch(`${origin}/api`)).text());
    });
    await t.test('a server component that opens clients is rendered for each request', async () => {
      for (const [key, answer] of [
        ['old.example', 'false'],
        ['new.example', 'true'],
      ]) {
        await publishAll(key);
        const html = await (await fetch(`${origin}/published`)).text();
        assert.equal(html.match(/id="answers">([^<]*)/)?.[1], `${answer} ${answer} ${answer}`);
      }
    });
    for (const path of ['/edge', '/middleware']) {
      await t.test(`${path}, in the edge runtime, compiles nothing`, async () => {
        const json = await (await fetch(origin + path)).text();
        assertExercised(json);
        const { runtime, attempts } = JSON.parse(json);
        assert.deepEqual({ runtime, attempts }, { runtime: 'edge-runtime', attempts: [] });
      });
    }
    await inEachBrowser(t, 'server and client components', origin, async (page) => {
      for (const id of ['server', 'prerendered', 'client']) assertExercised(await textOf(page, id));
    });
  });
  await t.test('an edge route uploads only the modules that it imports, and all fit', (t) => {
    const [one, all] = [upload(project, '/one-class/route'), upload(project, '/edge/route')];
    t.diagnostic(`gzipped bytes: ${one.bytes} with BloomFilter, ${all.bytes} with every class`);
    assert.equal(one.modules.length, 1);
    assert.ok(all.bytes < EDGE_LIMIT_BYTES);
  });
});
