// Where the extension's list and settings come from, and what it says when they are not right.

import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { chromiumId } from '../../scripts/lib/extension-browser.js';
import { root } from '../../scripts/lib/shell.js';
import { samplesOf } from '../docs/samples.js';
import { unreachable } from '../node/support/blocklist.js';
import { SLOW } from '../node/support/slow.js';
import { buildExtension, installed, newFolder, newKey } from './extension/package.js';
import { BROWSERS, openPopup, startUser } from './extension/user.js';
import { DAY, FEEDS, startList, startWeb } from './extension/web.js';
import { until } from './until.js';

const LISTED = /is on your blocklist/;
const OLD_FOLDER = join(root, 'tests/node/fixtures/blocklist-0.1.0');

async function checkProblems(t, browserName) {
  const [list, web] = await Promise.all([startList(t, FEEDS, { shift: -400 * DAY }), startWeb(t)]);
  const extension = buildExtension(browserName, ...list.options);
  const user = await startUser(t, browserName, web, { extension });
  const popup = await openPopup(user);
  const shows = async (badge, expected) => {
    await popup.refreshes();
    await popup.hasBadge(badge);
    await popup.sees(expected);
  };

  await t.test('400 days old', () => shows('!', /Entries: 3.*out of date: it expired on/s));
  await t.test('dated in the future', () => {
    list.publish(FEEDS, { shift: 400 * DAY });
    return shows('!', /Entries: 3.*dated in the future/s);
  });
  await t.test('current', () => {
    list.publish(FEEDS, { shift: 0 });
    return shows('', /Entries: 3[^\n]*\s+Refresh now\s+Allowed sites/);
  });
  await t.test('signed by another key', () => {
    list.publish({ other: ['other.example'] }, { signer: newKey() });
    return shows('!', /Entries: 3.*update was refused.*sign/s);
  });
  await t.test('rolled back, which the worker remembers when it has been stopped', async () => {
    list.publish({ other: ['other.example'] }, { shift: -DAY });
    await shows('!', /Entries: 3.*update was refused.*older/s);
    await user.stopWorker();
    await (await openPopup(user)).sees(/update was refused/);
  });
  await t.test('unreachable, and still protecting', async () => {
    list.tamper = unreachable;
    await shows('!', /Entries: 3.*could not be downloaded.*404/s);
    const tab = await user.newTab();
    await tab.opens('bad.example/');
    await tab.sees(/on your blocklist/);
  });
}

async function checkPolicy(t, browserName) {
  const feeds = { company: ['leak.example', 'partner.example'] };
  const managed = await startList(t, feeds, { flags: ['--folder-name', 'staff'] });
  const [builtIn, web] = await Promise.all([startList(t), startWeb(t)]);
  const user = await startUser(t, browserName, web, {
    extension: buildExtension(browserName, ...builtIn.options, '--id', 'guard@acme.example'),
    policy: {
      list: managed.url,
      publicKey: `${newKey().publicKey} ${managed.publicKey}`,
      folderName: 'staff',
      allowedSites: ['Partner.example', 'https://typo.example/'],
    },
  });
  const popup = await openPopup(user);
  await popup.sees(/Entries: 2.*ignored: https:\/\/typo.*partner\.example\s+By your admin/s);
  const change = `import('./maybeset.js').then((guard) => guard.setListAddress('${builtIn.url}'))`;
  assert.match(await popup.page.evaluate(`${change}.catch((error) => error.message)`), /is fixed/);

  const tab = await user.newTab('www.partner.example/');
  await tab.browses('bad.example/');
  await tab.opens('leak.example/');
  await tab.sees(/Listed by\s+company/);
  assert.deepEqual(builtIn.requests, []);
}

async function checkUnsigned(t, browserName) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  const locales = newFolder();
  mkdirSync(join(locales, 'en'));
  writeFileSync(join(locales, 'en/messages.json'), '{ "refresh": { "message": "Update" } }');
  const name = '<b>"A&B"</b> $1 $x$';
  const options = ['--list', 'none', '--unsigned', '--name', name, '--locales', locales];
  const extension = buildExtension(browserName, ...options);
  const user = await startUser(t, browserName, web, { extension });
  const popup = await openPopup(user);
  const saves = async (address, expected) => {
    await popup.page.evaluate(`address.value = '${address}'; save.click()`);
    await popup.sees(expected);
  };

  await t.test('has its own name and wording', async () => {
    await popup.sees(/No list is set.*Update/s);
    await popup.hasBadge('!');
    assert.equal((await popup.text()).split('\n')[0], name);
  });

  await t.test('takes an address from the user, if that has a list', async () => {
    await saves('http://lists.example/', /must start with https/);
    await saves(list.url, /Entries: 3/);
    await popup.hasBadge('');
    await saves(`${list.origin}/wrong`, /Entries: 3.*404/s);
    const tab = await user.newTab();
    await tab.opens('bad.example/');
    await tab.sees(LISTED);
  });

  await t.test('opens the address and the list that 0.1.0 stored', async () => {
    const manifest = readFileSync(join(OLD_FOLDER, 'manifest.json'));
    const { base, patch, version } = JSON.parse(manifest);
    const read = (kind, hash) =>
      readFileSync(join(OLD_FOLDER, `${kind}-${hash.slice(0, 16)}.mset`));
    const files = { manifest, base: read('base', base), patch: read('patch', patch) };
    const numbers = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
    await popup.page.evaluate(storeAsBefore, `${list.origin}/gone/`, version, numbers);
    await popup.sees(/Entries: (?!3,).*could not be downloaded/s);
  });
}

/** This runs in the extension. */
async function storeAsBefore(address, version, numbers) {
  const files = Object.fromEntries(numbers.map(([name, all]) => [name, new Uint8Array(all)]));
  const opening = indexedDB.open('maybeset-blocklists');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const writing = opening.result.transaction('records', 'readwrite');
  writing.objectStore('records').put({ version, files }, address);
  await new Promise((resolve) => writing.addEventListener('complete', resolve));
  await chrome.storage.local.set({ address });
}

async function checkManual(t, browserName) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  const page = readFileSync(join(root, 'docs/extension.md'), 'utf8');
  const settings = page.match(/(?<=^```json\n)"permissions"[^`]*/gm);
  const samples = samplesOf('docs/extension.md').filter(({ language }) => language !== 'sh');
  const [background, html, script] = samples.map(({ code }) => code);
  assert.equal(samples.length, 3);
  assert.ok(`${settings[0]}${background}${html}${script}`.match(/^.+$/gm).length <= 15);

  const extension = newFolder();
  const files = {
    'manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'An extension of our own',
      version: '1',
      ...JSON.parse(`{${settings[0]}}`),
      ...(browserName === 'firefox' && JSON.parse(`{${settings[1]}}`)),
      ...(browserName === 'firefox' && { browser_specific_settings: { gecko: { id: 'own@a' } } }),
    }),
    'background.js': background.replace(/https:[^']+/, list.url).replace(/BK[^']+/, list.publicKey),
    'warning.html': html,
    'warning.js': script,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(extension, name), text);
  for (const file of page.match(/node_modules\/maybeset\/\S+maybeset\.\w+/g)) {
    copyFileSync(installed(file), join(extension, basename(file)));
  }

  const user = await startUser(t, browserName, web, { extension });
  const tab = await user.newTab();
  await tab.opens('bad.example/');
  await tab.sees(/bad\.example.*phishing/s);

  const refusal = (options) =>
    tab.page.evaluate(
      `import('./maybeset.js').then((guard) => guard.startGuard(${options})).catch((error) => error.message)`,
    );
  await until(() => refusal(`{ list: '${list.url}' }`), /give either publicKey, or unsigned/);
  await until(() => refusal(`{ list: 'http://a.example/', unsigned: true }`), /https/);
  for (const empty of ["''", '[]', "['']"]) {
    await until(() => refusal(`{ publicKey: ${empty} }`), /publicKey must be.*not empty/);
  }
  await until(() => refusal(`{ unsigned: true, folderName: '' }`), /folderName must be/);
  await until(() => refusal(`{ unsigned: true, snapshot: 'snapshot' }`), /given with list/);
  await until(() => refusal('{ url: 1 }'), /unknown option "url"/);
}

async function checkRestart(t) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  const setup = { home: newFolder(), extension: buildExtension('chrome', ...list.options) };
  const first = await startUser(t, 'chrome', web, setup);
  const before = await first.newTab();
  await until(() => before.loads('bad.example/a.js'), false);
  await first.browser.close();

  // With no bucket to be had, the rule cannot be learnt again.
  list.tamper = unreachable;
  const after = await (await startUser(t, 'chrome', web, setup)).newTab();
  await until(() => after.loads('bad.example/a.js'), false);
}

async function checkNeighbour(t) {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  const neighbour = newFolder();
  const manifest = { manifest_version: 3, name: 'Saver', version: '1', permissions: ['downloads'] };
  writeFileSync(join(neighbour, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(neighbour, 'page.html'), '');
  const user = await startUser(t, 'chrome', web, {
    extension: buildExtension('chrome', ...list.options),
    neighbour,
    secure: [new URL(web.at('good.example')).origin],
  });
  await (await openPopup(user)).sees(/Entries: 3/);
  const { page } = await user.opensOwn('page.html', `chrome-extension://${chromiumId(neighbour)}`);
  const saves = (place, filename) =>
    page.evaluate((file) => chrome.downloads.download(file), { url: web.at(place), filename });

  await saves('good.example/other.exe', 'Reports/january.dat');
  await until(user.saved, ['Reports', 'Reports/january.dat']);
  await user.stopWorker();
  await saves('good.example/file.exe', 'Reports/listed.dat').catch(() => {});
  await user.findsTab(/This file was not saved/);

  await page.evaluate(`chrome.downloads.onDeterminingFilename.addListener((_, suggest) =>
    suggest({ filename: 'Reports/renamed.dat' }))`);
  await saves('good.example/other.exe');
  await until(user.saved, ['Reports', 'Reports/january.dat', 'Reports/renamed.dat']);
}

/** An extension whose `background.js` runs `prelude`, and then starts the guard with `extra` options. */
async function startAltered(t, browserName, prelude, extra = '') {
  const [list, web] = await Promise.all([startList(t), startWeb(t)]);
  const extension = buildExtension(browserName, ...list.options);
  const script = `import defaults from './defaults.js';
    import { startGuard } from './maybeset.js';
    ${prelude};
    startGuard({ ...defaults.guard, ${extra} });`;
  writeFileSync(join(extension, 'background.js'), script);
  const secure = [new URL(web.at('good.example')).origin];
  return { list, user: await startUser(t, browserName, web, { extension, secure }) };
}

async function checkLatePolicy(t) {
  const prelude = `const { managed } = chrome.storage;
    const allowed = new Promise((resolve) => chrome.runtime.onConnect.addListener(resolve));
    managed.get = () => allowed.then(() => ({ allowedSites: ['late.bad.example'] }))`;
  const { list, user } = await startAltered(t, 'chrome', prelude);
  const popup = await openPopup(user);
  await popup.sees(/Entries: 3.*Allowed sites\s+None/s);
  assert.deepEqual(list.requests, []);
  const tab = await user.newTab();
  await tab.opens('late.bad.example/');
  await tab.sees(LISTED);

  await popup.runs('chrome.runtime.connect()');
  await popup.sees(/late\.bad\.example\s+By your admin/);
  await until(() => list.requests.some(({ file }) => file === 'manifest.json'), true);
  await tab.browses('late.bad.example/');
}

async function checkFaultyListener(t, browserName) {
  const { list, user } = await startAltered(t, browserName, '', 'onStatus() { null.text }');
  const popup = await openPopup(user);
  await popup.sees(/Entries: 3/);
  list.publish({ ...FEEDS, late: ['late.example'] });
  await popup.refreshes();
  await popup.sees(/Entries: 4/);
}

async function checkFaultyStorage(t) {
  const prelude = `chrome.storage.local.get = () => Promise.reject(new Error('IO error'))`;
  const { user } = await startAltered(t, 'chrome', prelude);
  await (await openPopup(user)).sees(/Entries: 3/);
  const tab = await user.newTab();
  await tab.opens('good.example/other.exe');
  await until(user.saved, ['good-example-other-exe.dat']);
  await tab.opens('bad.example/');
  await tab.sees(LISTED);
}

// One browser at a time: a command that one test runs would hold up the other's servers.
describe('the extension', SLOW, () => {
  for (const browserName of BROWSERS) {
    describe(`in ${browserName}`, () => {
      it('says what is wrong with its list', (t) => checkProblems(t, browserName));
      it("obeys an administrator's address, key, folder name and sites", (t) =>
        checkPolicy(t, browserName));
      it('built with no list and no key', (t) => checkUnsigned(t, browserName));
      it("can be one's own, as the manual has it", (t) => checkManual(t, browserName));
      it('updates though onStatus throws', (t) => checkFaultyListener(t, browserName));
      if (browserName !== 'chrome') return;
      it('keeps its rules through a restart', checkRestart);
      it('leaves the file names that another extension chooses', checkNeighbour);
      it('guards before the policy has answered, and then obeys it', checkLatePolicy);
      it('guards though its settings cannot be read', checkFaultyStorage);
    });
  }
});
