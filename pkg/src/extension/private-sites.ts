// The sites that the user has allowed in private windows. They are forgotten when the last one closes.

import { openDatabase, resultOf, transactOnce } from '../core/database.js';
import { currentBrowser } from './browser.js';
import { SessionValue } from './session.js';

const NAME = 'maybeset.privateSites';

interface Store {
  get(): Promise<string[] | undefined>;
  set(sites: string[]): Promise<unknown>;
}

/**
 * Chrome gives private windows their own worker, which ends with them and so cannot clean up. Their
 * IndexedDB ends with them too, whereas every area of `chrome.storage` is shared with the normal profile.
 */
const privateDatabase: Store = {
  get: () => transactOnce(openDatabase(NAME), 'readonly', (store) => resultOf(store.get(NAME))),
  set: (sites) =>
    transactOnce(openDatabase(NAME), 'readwrite', (store) => resultOf(store.put(sites, NAME))),
};

/** There is none in Chrome's normal profile. In Firefox, one background script serves all windows. */
function currentStore(): Store | undefined {
  if (currentBrowser() === 'firefox') return new SessionValue<string[]>('privateSites');
  return chrome.extension.inIncognitoContext ? privateDatabase : undefined;
}

export async function readPrivateSites(): Promise<string[]> {
  return (await currentStore()?.get().catch(console.error)) ?? [];
}

export async function changePrivateSites(edit: (sites: string[]) => string[]): Promise<void> {
  await navigator.locks.request(NAME, async () =>
    currentStore()?.set(edit(await readPrivateSites())),
  );
}

/** In Firefox, forgets the sites once no private tab is left, and then calls `onForgotten`. */
export function forgetWithLastTab(onForgotten: () => unknown): void {
  if (currentBrowser() !== 'firefox') return;
  chrome.tabs.onRemoved.addListener(async (closedId, closed) => {
    if ((await readPrivateSites()).length === 0) return;
    // A tab or a window that is closing may still be listed.
    const stays = ({ id, windowId }: chrome.tabs.Tab) =>
      closed.isWindowClosing ? windowId !== closed.windowId : id !== closedId;
    if ((await chrome.tabs.query({})).some((tab) => tab.incognito && stays(tab))) return;
    await changePrivateSites(() => []);
    onForgotten();
  });
}
