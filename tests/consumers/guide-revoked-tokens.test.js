// This guide needs Wrangler and workerd, which only the project `workerd` installs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '../browser/until.js';
import { Guide } from '../docs/guide.js';
import { checkSession } from '../docs/samples.js';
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
    response.end(readFileSync(project.path(`public${url}`)));
  });
  guide.places = {
    'https://lists.example': host,
    '/srv/tokens': project.folder,
    'npm install maybeset wrangler': '',
    'wrangler deploy': 'wrangler deploy --dry-run --outdir=out',
    // So that some good tokens are false positives.
    '--rate 0.0001': '--rate 0.2',
  };
  await guide.runs('keygen');
  guide.saves('export.sh');
  guide.saves('update.sh');
  await guide.runs('sh update.sh');
  guide.saves('worker.js');
  // The guide tries the Worker in `wrangler dev`. Here those commands wait for workerd.
  const trial = guide.next('console', 'curl');
  const scheduled = guide.schedules('update.sh');
  guide.write('briefly.sh', guide.read('update.sh').replace('20m', `${LIFETIME_SECONDS}s`));
  const publishBriefly = () => guide.shell('sh briefly.sh');
  const revoke = (ids) => guide.write('export.sh', ids.map((id) => `echo ${id}\n`).join(''));
  await guide.runs('wrangler deploy');
  assert.deepEqual(guide.blocks, [], 'blocks were left unrun');

  await t.test('an export that fails halfway publishes nothing', async () => {
    const manifest = guide.read('public/revoked/manifest.json');
    guide.write('export.sh', 'echo token-1; exit 1');
    await assert.rejects(guide.shell(scheduled));
    assert.equal(guide.read('public/revoked/manifest.json'), manifest);
  });

  await t.test('in workerd', async (t) => {
    const origin = await startWorker(t, project, 'out');
    const statusOf = async (id) => (await fetch(origin, { headers: { 'token-id': id } })).status;
    revoke(['token-1', 'token-2', ...range(500, 'old-')]);
    await publishBriefly();
    const good = await Promise.all(range(60, 'good-').map(statusOf));
    assert.deepEqual([[...new Set(good)], buckets > 0], [[200], true]);
    assert.deepEqual([await statusOf('token-1'), await statusOf('')], [401, 401]);
    await checkSession(project.folder, trial.replaceAll('http://localhost:8787', origin), {
      no_proxy: '*',
    });

    revoke(['token-3']);
    await publishBriefly();
    await until(() => statusOf('token-3'), 401);
    assert.equal(await statusOf('token-1'), 200);

    await delay(1000 * LIFETIME_SECONDS);
    assert.equal(await statusOf('good-1'), 503);
    revoke([]);
    await guide.shell(scheduled);
    assert.equal(await statusOf('token-3'), 200);
  });
});
