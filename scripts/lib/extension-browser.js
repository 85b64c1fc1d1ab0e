// Starting a browser with an extension, in a folder of its own, where every name leads to loopback.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, launchFirefox, NO_POPUP_PAGES, SANDBOX_ARGS } from './browser.js';

/**
 * @typedef {object} Setup
 * @property {string} home holds the profile, and `downloads`
 * @property {string} [extension] its folder
 * @property {string} [neighbour] the folder of a second extension, which Chromium installs first
 * @property {object} [policy] for managed storage. Nothing is written outside `home`
 * @property {string[]} [secure] the origins or wildcard hosts from which Chromium may save files
 * @property {Record<string, unknown>} [prefs] Firefox's
 *
 * @typedef {object} Started
 * @property {import('puppeteer-core').Browser} browser
 * @property {string} origin of the extension's pages
 * @property {() => Promise<void>} stopWorker as the browser does after 30 idle seconds
 */

const FIREFOX_UUID = '5b1e7c1a-0000-4000-8000-000000000001';

/**
 * @param {string} path
 * @param {object} value
 */
function writeJson(path, value) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value));
}

/**
 * Chromium names an unpacked extension by a hash of its path, in the letters a to p.
 * @param {string} extension
 */
export function chromiumId(extension) {
  const hash = createHash('sha256').update(realpathSync(extension)).digest('hex');
  return hash.slice(0, 32).replace(/./g, (digit) => (Number.parseInt(digit, 16) + 10).toString(26));
}

/**
 * Prepares a profile, and gives the command that starts Chromium with no debugger.
 * @param {Setup} setup
 */
export function chromiumCommand({ home, extension, neighbour, policy = {}, secure = [] }) {
  const profile = join(home, 'profile');
  // A profile that is used again has more in this file, which must stay.
  if (!existsSync(profile)) {
    writeJson(join(profile, 'Default/Preferences'), {
      download: { default_directory: join(home, 'downloads') },
      extensions: { settings: extension && { [chromiumId(extension)]: { incognito: true } } },
      profile: { default_content_setting_values: { automatic_downloads: 1 } },
    });
  }
  const policies = Object.entries(policy).map(([name, value]) => {
    const mandatoryForMachine = { level: 1, scope: 1, source: 4 };
    return { namespace: extension && chromiumId(extension), name, value, ...mandatoryForMachine };
  });
  // What chrome://policy/test leaves for a restart.
  writeJson(join(profile, 'Local State'), {
    local_test_policies_for_next_startup: policies.length > 0 ? JSON.stringify(policies) : '',
  });
  const { executablePath, args } = chromiumOptions();
  return {
    executablePath,
    args: [
      ...args,
      ...SANDBOX_ARGS,
      NO_POPUP_PAGES,
      ...(extension ? [`--load-extension=${[neighbour ?? [], extension].flat()}`] : []),
      '--headless',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--enable-features=EnablePolicyTestPage',
      `--user-data-dir=${profile}`,
      '--host-resolver-rules=MAP *.example 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      `--unsafely-treat-insecure-origin-as-secure=${secure.join()}`,
    ],
  };
}

/** @param {import('puppeteer-core').Browser} browser */
async function stopChromiumWorker(browser) {
  const [page] = await browser.pages();
  const devtools = await /** @type {import('puppeteer-core').Page} */ (page).createCDPSession();
  let isStopped = false;
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    isStopped ||= versions[0]?.runningStatus === 'stopped';
  });
  await devtools.send('ServiceWorker.enable');
  while (!isStopped) await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.detach();
}

/**
 * Firefox has no command for it, so this runs in the browser's own window.
 * @param {any} browser Puppeteer's types leave out its connection
 * @param {string} id
 */
async function stopFirefoxWorker({ connection }, id) {
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { result } = await connection.send('script.evaluate', {
    expression: `(async ({ extension }) => {
      while (extension.backgroundState !== 'stopped') {
        await extension.terminateBackground({ disableResetIdleForTest: true });
        await new Promise((resolve) => setTimeout(resolve));
      }
    })(WebExtensionPolicy.getByID(${JSON.stringify(id)}))`,
    target: { context: tree.result.contexts[0].context },
    awaitPromise: true,
  });
  if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
}

/** @type {Record<'chrome' | 'firefox', (setup: Setup) => Promise<Started>>} */
export const START = {
  async chrome(setup) {
    const browser = await puppeteer.launch({
      ...chromiumCommand(setup),
      enableExtensions: true,
      // A debugger on the worker would keep it running.
      targetFilter: (target) => target.type() !== 'service_worker',
    });
    const origin = `chrome-extension://${chromiumId(setup.extension ?? setup.home)}`;
    return { browser, origin, stopWorker: () => stopChromiumWorker(browser) };
  },

  async firefox({ home, extension, policy, prefs }) {
    const manifest =
      extension && JSON.parse(readFileSync(join(extension, 'manifest.json'), 'utf8'));
    const id = manifest?.browser_specific_settings.gecko.id;
    if (policy) {
      const storage = { name: id, description: '', type: 'storage', data: policy };
      writeJson(join(home, `.mozilla/managed-storage/${id}.json`), storage);
    }
    const browser = await launchFirefox({
      env: { ...process.env, HOME: home },
      // Lets the driver see the extension's own pages.
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: {
        'browser.download.dir': join(home, 'downloads'),
        'browser.download.folderList': 2,
        'extensions.webextensions.uuids': JSON.stringify({ [id]: FIREFOX_UUID }),
        'network.dns.forceResolve': '127.0.0.1',
        ...prefs,
      },
    });
    if (extension) {
      // Puppeteer's `installExtension` cannot let it run in private windows.
      await /** @type {any} */ (browser).connection.send('webExtension.install', {
        extensionData: { type: 'path', path: extension },
        'moz:allowPrivateBrowsing': true,
      });
    }
    const origin = `moz-extension://${FIREFOX_UUID}`;
    return { browser, origin, stopWorker: () => stopFirefoxWorker(browser, id) };
  },
};
