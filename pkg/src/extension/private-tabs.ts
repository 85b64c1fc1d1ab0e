// In Chrome, the normal profile's blocking rules apply in private windows too. A site that is allowed
// only there must keep those rules, so each private tab gets a rule that overrides them.

import { ifStillOpen } from './browser.js';
import type { Checker } from './checker.js';

export function watchPrivateTabs(checker: Checker): void {
  /** Each tab is reloaded at most once, since it may be another extension that blocks the page. */
  const reloaded = new Set<number>();

  chrome.tabs.onCreated.addListener(() => checker.overrideRules());
  // A tab that opens on a link may request it before the tab has its rule.
  chrome.webNavigation.onErrorOccurred.addListener(async ({ error, frameId, tabId, url }) => {
    if (frameId !== 0 || error !== 'net::ERR_BLOCKED_BY_CLIENT') return;
    if (!(await checker.isAllowedPrivately({ kind: 'page', url, tabId }))) return;
    if (reloaded.has(tabId)) return;
    reloaded.add(tabId);
    await checker.overrideRules();
    await ifStillOpen(chrome.tabs.reload(tabId));
  });
}
