/// <reference types="chrome" />

// What the guard needs from the browser, and how Chrome and Firefox differ.

export type Browser = 'chrome' | 'firefox';

/** Match patterns for the requests that the guard checks. */
export const ORIGINS: string[] = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

const SHARED_PERMISSIONS = ['alarms', 'scripting', 'storage', 'webNavigation', 'webRequest'];

export const PERMISSIONS: Record<Browser, string[]> = {
  chrome: [...SHARED_PERMISSIONS, 'declarativeNetRequestWithHostAccess', 'downloads'],
  firefox: [...SHARED_PERMISSIONS, 'webRequestBlocking'],
};

/** Both browsers stop a worker after 30 seconds with no event and no call to an extension API. */
const HEARTBEAT_MILLISECONDS = 10_000;

/** Only Firefox lets an extension hold a request until it has an answer. */
export function currentBrowser(): Browser {
  return location.protocol === 'moz-extension:' ? 'firefox' : 'chrome';
}

/** Whether `url` is this extension's origin, or a file of this extension. */
export function isOwn(url: string | undefined): boolean {
  return `${url}/`.startsWith(chrome.runtime.getURL(''));
}

/** Keeps the worker running until `work` settles. A pending `fetch` does not count as activity. */
export function keepAwake<Result>(work: Promise<Result>): Promise<Result> {
  const heartbeat = setInterval(() => chrome.runtime.getPlatformInfo(), HEARTBEAT_MILLISECONDS);
  return work.finally(() => clearInterval(heartbeat));
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Ignores the failure of a call on a tab or frame, which may have been closed in the meantime. */
export function ifStillOpen<Result>(call: Promise<Result>): Promise<Result | undefined> {
  return call.catch(() => undefined);
}
