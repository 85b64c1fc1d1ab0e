import { currentBrowser } from './browser.js';
import { Checker } from './checker.js';
import { checkOpenTabs, watchDocuments } from './documents.js';
import { answerPages } from './messages.js';
import { checkSetup, type GuardOptions } from './options.js';
import { watchPrivateTabs } from './private-tabs.js';
import { holdDownloads, holdRequests, watchRequests } from './requests.js';
import { Updater } from './updater.js';
import { Warner } from './warner.js';

/**
 * Keeps a published blocklist current, and stops the pages, files, frames and requests that it lists.
 * Call this once as the background script starts, before any `await`: the browser wakes a stopped script
 * only for listeners that were added at its start.
 *
 * @example
 * startGuard({ list: 'https://lists.example/malware/', publicKey });
 */
export function startGuard(options: GuardOptions): void {
  checkSetup(options);
  const updater = new Updater(options, async () => {
    await checker.dropOutdated();
    // An expired list says nothing about the open pages, which may hold unsaved work.
    if (!(await updater.state).list.isExpired) await checkOpenTabs(checker, warner);
  });
  const checker: Checker = new Checker(updater);
  const warner = new Warner(options.warningPage ?? 'warning.html');

  watchDocuments(checker, warner);
  if (currentBrowser() === 'firefox') {
    holdRequests(checker, warner);
  } else {
    watchRequests(checker, warner);
    holdDownloads(checker, warner);
    if (chrome.extension.inIncognitoContext) watchPrivateTabs(checker);
  }

  answerPages({
    status: (_, { isPrivate }) => updater.status(isPrivate),
    refresh: () => updater.refresh(),
    setAddress: (address) => updater.setAddress(address),
    allowSite: (site, { isPrivate }) => updater.setSite(site, true, isPrivate),
    disallowSite: (site, { isPrivate }) => updater.setSite(site, false, isPrivate),
    lookup: (url) => checker.lookup(url),
    pass: (url, { tabId }) => checker.pass(tabId, url),
    stepsBack: (_, { tabId }) => warner.stepsBack(tabId),
  });
}
