// A first list that takes longer to download than a browser lets an idle worker live.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumCommand } from '../../scripts/lib/extension-browser.js';
import { buildExtension, newFolder } from '../browser/extension/package.js';
import { openPopup, startUser } from '../browser/extension/user.js';
import { startList, startWeb } from '../browser/extension/web.js';
import { until } from '../browser/until.js';
import { serve } from '../node/support/helpers.js';

const DOWNLOAD_SECONDS = 55;
const PATIENCE = 150_000;

/** Serves a list whose base comes a piece each second. `downloads` has the state of each try. */
async function startSlowList(t) {
  const list = await startList(t);
  const downloads = [];
  const origin = await serve(t, async ({ url }, response) => {
    const bytes = Buffer.from(await (await fetch(list.origin + url)).arrayBuffer());
    if (!url.includes('/base-')) return response.end(bytes);
    const index = downloads.push('running') - 1;
    response.on('close', () => {
      downloads[index] = response.writableEnded ? 'finished' : 'abandoned';
    });
    const mark = (second) => Math.ceil((bytes.length * second) / DOWNLOAD_SECONDS);
    for (let second = 0; second < DOWNLOAD_SECONDS; second++) {
      await sleep(1000);
      response.write(bytes.subarray(mark(second), mark(second + 1)));
    }
    return response.end();
  });
  const options = [
    '--list',
    `${origin}/lists`,
    '--public-key',
    list.publicKey,
    '--snapshot',
    'none',
  ];
  return { downloads, options, requests: list.requests };
}

describe(`a list that takes ${DOWNLOAD_SECONDS} seconds`, { concurrency: true }, () => {
  it('arrives in chrome, with no debugger and no browsing to keep the worker running', async (t) => {
    const [list, web] = await Promise.all([startSlowList(t), startWeb(t)]);
    const extension = buildExtension('chrome', ...list.options);
    const home = newFolder();
    const { executablePath, args } = chromiumCommand({ home, extension });
    const chromium = spawn(executablePath, [...args, 'about:blank'], { stdio: 'ignore' });
    const ended = once(chromium, 'exit');
    t.after(() => chromium.kill() && ended);

    await until(() => list.downloads.some((state) => state !== 'running'), true, PATIENCE);
    assert.deepEqual(list.downloads, ['finished']);
    // The guard looks for a later version once it has stored this one.
    await until(() => list.requests.at(-1).file, 'manifest.json');
    chromium.kill();
    await ended;

    const user = await startUser(t, 'chrome', web, { home, extension });
    await (await openPopup(user)).sees(/Entries: 3/);
    assert.deepEqual(list.downloads, ['finished']);
  });

  it('holds up no page in firefox, and the toolbar says that there is no list yet', async (t) => {
    const [list, web] = await Promise.all([startSlowList(t), startWeb(t)]);
    const extension = buildExtension('firefox', ...list.options);
    const user = await startUser(t, 'firefox', web, { extension });
    await until(() => list.downloads, ['running']);

    const tab = await user.newTab('bad.example/');
    const popup = await openPopup(user);
    await popup.hasBadge('!');
    await popup.hasTitle(/no list yet/);
    await popup.sees(/no list yet/);
    await popup.page.close();
    assert.deepEqual(list.downloads, ['running']);

    await until(() => tab.text(), /is on your blocklist/, PATIENCE);
    assert.deepEqual(list.downloads, ['finished']);
    await (await openPopup(user)).hasBadge('');
  });
});
