// What the ready-made extension adds to a navigation, beside a browser with no extension, and one with
// an extension that hears the same events and does nothing.

import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { publishBlocklist } from 'maybeset/node';
import { START } from '../../scripts/lib/extension-browser.js';
import { root } from '../../scripts/lib/shell.js';
import { serve } from '../../www/serve.js';
import { figure, heading } from '../lib/report.js';
import { median } from '../lib/timing.js';
import { urls } from '../lib/urls.js';

/**
 * @typedef {object} Sample milliseconds
 * @property {number} response from the start of the navigation to the first byte of its response
 * @property {number} listeners in the extension's listeners
 * @property {number} answer from the start of the worker to its first answer for this navigation
 */

const ENTRIES = 190_000;
const ROUNDS = { awake: 61, waking: 21 };
/** For a browser to finish starting, and the list to be stored. */
const SETTLING_MILLISECONDS = 15_000;
const IDLE_SCRIPT = `const blocks = location.protocol === 'moz-extension:' ? ['blocking'] : [];
  chrome.webRequest.onBeforeRequest.addListener(() => ({}), { urls: ['http://*/*'] }, blocks);
  chrome.webNavigation.onCommitted.addListener(() => {});`;

const folder = mkdtempSync(join(tmpdir(), 'maybeset-'));
/** @param {string[]} args */
const maybeset = (...args) =>
  execFileSync(process.execPath, [join(root, 'pkg/dist/node/cli.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

const key = maybeset('keygen', '-o', 'private.pem');
const hosts = urls(ENTRIES, 1).map((url) => new URL(url).host);
await publishBlocklist(hosts, { out: join(folder, 'list'), sign: join(folder, 'private.pem') });
const list = await serve({ folders: { '/list/': join(folder, 'list') } }, 0);
const options = `--list ${list.origin}/list/ --snapshot list --public-key ${key} --name Guard`;
maybeset('blocklist', 'extension', ...options.split(' '), '-o', 'guard');

const reports = new EventEmitter();
const web = createServer(async (request, response) => {
  if (request.method === 'POST') reports.emit(`${request.url}`, await json(request));
  response.setHeader('content-type', 'text/html').end('<link rel="icon" href="data:,">');
});
await once(web.listen(0, '127.0.0.1'), 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (web.address());

/**
 * A copy of the extension with the probe, and with `script` in place of its own if that is given.
 * @param {string} browserName
 * @param {string} home
 * @param {string} [script]
 */
function probed(browserName, home, script) {
  const extension = join(home, 'extension');
  cpSync(join(folder, 'guard', browserName), extension, { recursive: true });
  const probe = readFileSync(join(root, 'benches/lib/extension-probe.js'), 'utf8');
  const background = join(extension, 'background.js');
  writeFileSync(
    join(extension, 'probe.js'),
    probe.replace("'REPORT_URL'", `'http://127.0.0.1:${port}${home}'`),
  );
  writeFileSync(background, `import './probe.js';\n${script ?? readFileSync(background)}`);
  return extension;
}

/**
 * @param {keyof typeof START} browserName
 * @param {'none' | 'idle' | 'guard'} kind
 */
async function startContender(browserName, kind) {
  const home = mkdtempSync(join(folder, kind));
  const extension =
    kind === 'none'
      ? undefined
      : probed(browserName, home, kind === 'idle' ? IDLE_SCRIPT : undefined);
  const prefs = { 'privacy.reduceTimerPrecision': false };
  const { browser, stopWorker } = await START[browserName]({
    home,
    prefs,
    ...(extension && { extension }),
  });
  const page = await browser.newPage();
  let visits = 0;

  /**
   * @param {boolean} wakes
   * @returns {Promise<Sample>}
   */
  async function navigate(wakes) {
    if (wakes && extension) await stopWorker();
    if (wakes) await sleep(500);
    const reported = extension ? once(reports, home) : sleep(200, [[]]);
    await page.goto(`http://www.unlisted.example:${port}/articles/${visits++}?page=1`);
    /** @type {{ start: number, end: number }[]} */
    const calls = (await reported)[0] ?? [];
    const script = `performance.getEntriesByType('navigation')[0].responseStart`;
    return {
      response: Number(await page.evaluate(script)),
      listeners: calls.reduce((sum, { start, end }) => sum + end - start, 0),
      answer: calls[0]?.end ?? 0,
    };
  }
  return { browser, navigate };
}

/**
 * The contenders take turns. For each, it gives the median of a part of the samples.
 * @param {Awaited<ReturnType<typeof startContender>>[]} contenders
 * @param {keyof typeof ROUNDS} state
 */
async function raceIn(contenders, state) {
  const lanes = contenders.map(({ navigate }) => ({
    navigate,
    samples: /** @type {Sample[]} */ ([]),
  }));
  for (let round = 0; round < ROUNDS[state]; round++) {
    for (const { navigate, samples } of lanes) samples.push(await navigate(state === 'waking'));
  }
  return (/** @type {keyof Sample} */ part) =>
    /** @type {[number, number, number]} */ (
      lanes.map(({ samples }) => median(samples.map((sample) => sample[part])))
    );
}

for (const browserName of /** @type {const} */ (['chrome', 'firefox'])) {
  const contenders = [];
  for (const kind of /** @type {const} */ (['none', 'idle', 'guard']))
    contenders.push(await startContender(browserName, kind));
  await sleep(SETTLING_MILLISECONDS);
  const version = await contenders[0]?.browser.version();

  for (const [state, atMost] of /** @type {const} */ ([
    ['awake', 1],
    ['waking', 50],
  ])) {
    heading(`An unlisted navigation in ${version}, with the worker ${state}: ${ENTRIES} entries`);
    const medians = await raceIn(contenders, state);
    const [none, idle, guard] = medians('response');
    const beside = `no extension ${none.toFixed(1)} ms, an idle one ${idle.toFixed(1)}, the guard ${guard.toFixed(1)}`;
    figure('Added to the time until the response', guard - none, 'ms', { atMost, beside });
    const [, idleOwn, own] = medians(state === 'awake' ? 'listeners' : 'answer');
    const label =
      state === 'awake' ? "In the guard's listeners" : "From the worker's start to its answer";
    figure(label, own, 'ms', { atMost, beside: `an idle extension ${idleOwn.toFixed(2)} ms` });
  }
  for (const { browser } of contenders) await browser.close();
}

web.close();
list.close();
rmSync(folder, { recursive: true });
