// Checks pages and frames that have already loaded. A listed page can get this far if Chrome was not
// stopped in time, if it came from a cache, if a script changed its URL, or if the list arrived later.

import { delay, ifStillOpen } from './browser.js';
import type { Checker } from './checker.js';
import { isWebPage } from './urls.js';
import { UNLOAD_TIMEOUT_MILLISECONDS, type Warner } from './warner.js';

type Navigation = chrome.webNavigation.WebNavigationFramedCallbackDetails;

/** Pages with no host to check, whose content a listed page may have written. */
const SCRIPTED_PAGE = /^(?:blob:|data:|filesystem:|about:blank)/;

export function watchDocuments(checker: Checker, warner: Warner): void {
  async function check(navigation: Navigation): Promise<void> {
    const { url, tabId, frameId } = navigation;
    if (!isWebPage(url)) return;
    if (frameId === 0) {
      if (await checker.isHit({ kind: 'page', url, tabId })) await warner.warnAfterLoad(tabId, url);
    } else if (await checker.shouldBlock({ kind: 'subresource', url, tabId })) {
      await dropFrame(navigation);
    }
  }

  /** Only a new document counts as leaving: a listed page can change its URL, or reload, and stay. */
  async function checkLeft({ url, tabId, frameId }: Navigation): Promise<void> {
    if (frameId !== 0 || SCRIPTED_PAGE.test(url)) return;
    if (isWebPage(url) && (await checker.isHit({ kind: 'page', url, tabId }))) return;
    warner.keepTab(tabId);
  }

  /** Empties a listed frame, or closes a prerendered page, which Chrome reports as a frame. */
  async function dropFrame({ tabId, frameId }: Navigation): Promise<void> {
    const target = { tabId, frameIds: [frameId] };
    ifStillOpen(chrome.scripting.executeScript({ target, func: unload, injectImmediately: true }));
    await delay(UNLOAD_TIMEOUT_MILLISECONDS);
    const frame = await ifStillOpen(chrome.webNavigation.getFrame({ tabId, frameId }));
    if (!frame || frame.errorOccurred || frame.documentLifecycle === 'prerender') return;
    // A frame that is still listed did not run `unload`, or undid it, so the warning replaces the page.
    const { url } = frame;
    if (await checker.shouldBlock({ kind: 'subresource', url, tabId })) {
      await warner.warnAfterLoad(tabId, url);
    }
  }

  chrome.webNavigation.onCommitted.addListener(check);
  chrome.webNavigation.onCommitted.addListener(checkLeft);
  chrome.webNavigation.onHistoryStateUpdated.addListener(check);
  // When a rule blocks a page, Chrome's error page adds a history entry. Treat it as a loaded page, so
  // that "Go back" skips that entry.
  chrome.webNavigation.onErrorOccurred.addListener((failure) => {
    if (failure.frameId === 0 && failure.error === 'net::ERR_BLOCKED_BY_CLIENT') check(failure);
  });
}

export async function checkOpenTabs(checker: Checker, warner: Warner): Promise<void> {
  async function check({ id: tabId, url = '' }: chrome.tabs.Tab): Promise<void> {
    if (tabId === undefined || !isWebPage(url)) return;
    if (await checker.shouldBlock({ kind: 'page', url, tabId })) {
      await warner.warnAfterLoad(tabId, url);
    }
  }
  await Promise.all((await chrome.tabs.query({ discarded: false })).map(check));
}

/** Injected into the frame. Only a prerendered page is its own `top`. */
function unload(): void {
  if (window === top) window.close();
  else location.replace('about:blank');
}
