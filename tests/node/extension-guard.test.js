// The guard's rules and its timer for closing a tab, against a stand-in for Chrome.

import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { watchDocuments } from '../../pkg/dist/esm/extension/documents.js';
import { Rules } from '../../pkg/dist/esm/extension/rules.js';
import { UNLOAD_TIMEOUT_MILLISECONDS, Warner } from '../../pkg/dist/esm/extension/warner.js';

const LISTED = 'https://bad.example/';
const settle = () => new Promise(setImmediate);

function event() {
  const listeners = [];
  return {
    addListener: (listener) => listeners.push(listener),
    fire: (details) => Promise.all(listeners.map((listener) => listener(details))),
  };
}

let rules;
let closedTabs;

beforeEach(() => {
  [rules, closedTabs] = [[], []];
  const locks = { request: async (_, work) => work() };
  Object.defineProperty(globalThis, 'navigator', { value: { locks }, configurable: true });
  globalThis.chrome = {
    extension: {},
    runtime: { getURL: (path) => `chrome-extension://id/${path}` },
    storage: { session: { set() {} } },
    webNavigation: {
      onCommitted: event(),
      onErrorOccurred: event(),
      onHistoryStateUpdated: event(),
    },
    tabs: {
      onRemoved: event(),
      get: async (id) => ({ id, url: LISTED }),
      update: async () => {},
      create: async () => {},
      remove: async (id) => closedTabs.push(id),
    },
    declarativeNetRequest: {
      ResourceType: {},
      getDynamicRules: async () => rules,
      async updateDynamicRules({ addRules, removeRuleIds }) {
        rules = [...rules.filter(({ id }) => !removeRuleIds.includes(id)), ...addRules];
      },
    },
  };
});

describe('a listed host gets its rules', () => {
  const hasRules = (host) => rules.some(({ condition }) => condition.requestDomains[0] === host);

  it('after a write has failed', async (t) => {
    const guard = new Rules();
    const fail = () => Promise.reject(new Error('disk full'));
    t.mock.method(chrome.declarativeNetRequest, 'updateDynamicRules', fail, { times: 1 });
    await assert.rejects(guard.block('bad.example'), /disk full/);
    await guard.block('bad.example');
    assert.ok(hasRules('bad.example'));
  });

  it('after newer hosts have pushed them out', async () => {
    const guard = new Rules();
    for (let i = 0; i <= 1000; i++) await guard.block(`${i}.example`);
    assert.ok(!hasRules('0.example'));
    await guard.block('0.example');
    assert.ok(hasRules('0.example'));
  });
});

describe('a tab that has not reached the warning in time', () => {
  const cases = [
    ['stays if it has loaded a safe page', 'onCommitted', 'https://good.example/', 0, []],
    ["stays if it has loaded a browser's page", 'onCommitted', 'chrome://newtab/', 0, []],
    ['closes if the listed page has reloaded', 'onCommitted', LISTED, 0, [7]],
    ['closes if it shows a blob', 'onCommitted', `blob:${LISTED}1`, 0, [7]],
    ['closes if only a frame has loaded', 'onCommitted', 'https://good.example/', 1, [7]],
    ['closes if only its URL has changed', 'onHistoryStateUpdated', `${LISTED}other`, 0, [7]],
  ];
  for (const [title, name, url, frameId, expected] of cases) {
    it(title, async (t) => {
      t.mock.timers.enable({ apis: ['setTimeout'] });
      const isHit = async (target) => target.url === LISTED;
      watchDocuments({ isHit, shouldBlock: isHit }, new Warner('warning.html'));
      await chrome.webNavigation.onCommitted.fire({ tabId: 7, frameId: 0, url: LISTED });
      await chrome.webNavigation[name].fire({ tabId: 7, frameId, url });
      t.mock.timers.tick(UNLOAD_TIMEOUT_MILLISECONDS);
      await settle();
      assert.deepEqual(closedTabs, expected);
    });
  }
});
