// This guide needs Wrangler and workerd, which only the project `workerd` installs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '../browser/until.js';
import { Guide } from '../docs/guide.js';
import { range, serve } from '../node/support/helpers.js';
import { Project } from './support.js';
import { startWorker } from './workerd.js';

const PAGE = 'docs/guides/revoked-tokens.md';
const LIFETIME_SECONDS = 6;

it(PAGE, async (t) => {
  const project = new Project(t, 'workerd');
  const guide = new Guide(PAGE, project.folder);
  let buckets = 0;
  const host = await serve(t, ({ url }, response) => {
    buckets += url.includes('buckets');
    response.end(readFileSync(project.path(url)));
  });
  guide.places = {
    'https://lists.example': host,
    'npm install maybeset wrangler': '',
    'wrangler deploy': 'wrangler deploy --dry-run --outdir=out',
    // So that some good tokens are false positives.
    '--rate 0.0001': '--rate 0.2',
  };
  await guide.runs('keygen');
  const publish = guide.next('sh', '--confirm --fail-closed');
  const publishBriefly = () => guide.shell(publish.replace('20m', `${LIFETIME_SECONDS}s`));
  guide.saves('worker.js');
  await guide.runs('wrangler deploy');
  assert.deepEqual(guide.blocks, [], 'blocks were left unrun');

  await t.test('in workerd', async (t) => {
    const origin = await startWorker(t, project, 'out');
    const statusOf = async (id) => (await fetch(origin, { headers: { 'token-id': id } })).status;
    guide.write('revoked.txt', `${guide.read('revoked.txt')}${range(500, 'old-').join('\n')}\n`);
    await publishBriefly();
    const good = await Promise.all(range(60, 'good-').map(statusOf));
    assert.deepEqual([[...new Set(good)], buckets > 0], [[200], true]);
    assert.deepEqual([await statusOf('token-1'), await statusOf('')], [401, 401]);

    guide.write('revoked.txt', 'token-3\n');
    await publishBriefly();
    await until(() => statusOf('token-3'), 401);
    assert.equal(await statusOf('token-1'), 200);

    await delay(1000 * LIFETIME_SECONDS);
    assert.equal(await statusOf('good-1'), 503);
    guide.write('revoked.txt', '');
    await guide.shell(publish);
    assert.equal(await statusOf('token-3'), 200);
  });
});
