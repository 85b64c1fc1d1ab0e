// Shows the warning page. That page is not web-accessible, so no site can frame it or link to it. A
// request cannot be redirected to it either, so the guard navigates the tab there instead.

import { delay, ifStillOpen } from './browser.js';
import { SessionValue } from './session.js';
import { hostOf } from './urls.js';

/** A listed page or frame that has not unloaded after this long is assumed to be blocking navigation. */
export const UNLOAD_TIMEOUT_MILLISECONDS = 3000;
const POLL_MILLISECONDS = 100;
/** The warning's address holds the blocked URL, escaped, and browsers refuse an address of 1 or 2 MB. */
const MAX_URL_LENGTH = 100_000;
const MAX_HOST_LENGTH = 253;

export class Warner {
  private readonly page: string;
  /** For each tab that is navigating to a warning, the address of that warning. */
  private readonly destinations = new Map<number, string>();
  /** For each tab that still shows a listed page, the timer that will replace the tab. */
  private readonly deadlines = new Map<number, ReturnType<typeof setTimeout>>();
  /** The addresses of warnings shown in the last few seconds, so a download does not get a second one. */
  private readonly recent = new Set<string>();

  constructor(path: string) {
    this.page = chrome.runtime.getURL(path);
    chrome.webNavigation.onCommitted.addListener(({ tabId, url }) => {
      if (!url.startsWith(this.page)) return;
      this.remember(url);
      this.clearPending(tabId);
    });
    chrome.webNavigation.onErrorOccurred.addListener(({ tabId, url }) => {
      if (url === this.destinations.get(tabId)) this.destinations.delete(tabId);
    });
    chrome.tabs.onRemoved.addListener((tabId) => {
      this.clearPending(tabId);
      stepsBackIn(tabId).remove();
    });
  }

  /** Sends the tab to the warning, in place of a listed page that has not loaded yet. */
  warnBeforeLoad(tabId: number, url: string): void {
    this.send(tabId, this.addressFor(url));
    stepsBackIn(tabId).set(1);
  }

  /**
   * Sends the tab to the warning from a listed page that has loaded. If the page blocks that navigation,
   * the tab is closed after a timeout, and the warning opens in a new tab.
   */
  async warnAfterLoad(tabId: number, url: string): Promise<void> {
    const address = this.addressFor(url);
    stepsBackIn(tabId).set(2);
    // In Chrome, `warnBeforeLoad` may already have started this navigation, or even finished it.
    const tab = await ifStillOpen(chrome.tabs.get(tabId));
    if (!tab || tab.url === address) return;
    if (this.destinations.get(tabId) !== address) this.send(tabId, address);
    if (this.deadlines.has(tabId)) return;
    this.deadlines.set(
      tabId,
      setTimeout(() => replaceTab(tab, address), UNLOAD_TIMEOUT_MILLISECONDS),
    );
  }

  /** Call this once the tab has left the listed page, so that it is not closed. */
  keepTab(tabId: number): void {
    clearTimeout(this.deadlines.get(tabId));
    this.deadlines.delete(tabId);
  }

  /** Opens the warning for a cancelled download in a new tab, unless another tab has just shown it. */
  async warnInNewTab(url: string): Promise<void> {
    const address = this.addressFor(url);
    // A tab that navigated to the file is already going to the warning, but Chrome may close that tab
    // first. Wait to see which happens.
    while ([...this.destinations.values()].includes(address)) await delay(POLL_MILLISECONDS);
    if (this.recent.has(address)) return;
    this.remember(address);
    await chrome.tabs.create({ url: `${address}&file` });
  }

  /** How many steps back in the tab's history the last good page is, counting from the warning. */
  async stepsBack(tabId: number): Promise<number> {
    return (await stepsBackIn(tabId).get()) ?? 1;
  }

  private send(tabId: number, address: string): void {
    this.destinations.set(tabId, address);
    chrome.tabs.update(tabId, { url: address }).catch(() => this.clearPending(tabId));
  }

  private clearPending(tabId: number): void {
    this.keepTab(tabId);
    this.destinations.delete(tabId);
  }

  private remember(address: string): void {
    this.recent.add(address);
    delay(UNLOAD_TIMEOUT_MILLISECONDS).then(() => this.recent.delete(address));
  }

  /** The URL goes in the query, since a change of fragment would not reload an open warning page. */
  private addressFor(url: string): string {
    const subject =
      url.length <= MAX_URL_LENGTH ? { url } : { host: hostOf(url).slice(-MAX_HOST_LENGTH) };
    return `${this.page}?${new URLSearchParams(subject)}`;
  }
}

async function replaceTab(
  { id, windowId, index, active }: chrome.tabs.Tab,
  url: string,
): Promise<void> {
  await chrome.tabs.create({ url, windowId, index, active });
  await ifStillOpen(chrome.tabs.remove(id as number));
}

function stepsBackIn(tabId: number): SessionValue<number> {
  return new SessionValue(`stepsBack.${tabId}`);
}
