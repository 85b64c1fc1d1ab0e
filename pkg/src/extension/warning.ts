// Functions for the warning page, which is shown in place of a listed page.

import { MaybesetError } from '../core/errors.js';
import type { GuardLookup } from './list.js';
import { ask } from './messages.js';
import { hostOf, isWebPage } from './urls.js';

/** What a warning page shows and offers. Put its text in the page as text, never as HTML. */
export interface Warning {
  /**
   * The blocked URL, without its user info, which may hold a password or look like a host. It is
   * `undefined` for a URL of over 100,000 characters.
   */
  url: string | undefined;
  /** The host of the blocked URL. */
  site: string;
  /** Whether the blocked URL was a download. */
  isFile: boolean;
  /** Whether the URL can be opened again: `false` for a `blob:` URL, or a URL that is too long. */
  canProceed: boolean;
  /** The feeds that list the URL, and the entry that matched. A safe URL is opened automatically. */
  lookup: Promise<GuardLookup>;
  /** Returns to the last good page. If there is none, closes the tab, or empties a window's last tab. */
  goBack(): Promise<void>;
  /** Opens the URL, and allows it in this tab until the tab is closed. */
  proceed(): Promise<void>;
  /** Allows the host, in a private window only until those close, and opens the URL. */
  allowSite(): Promise<void>;
}

/**
 * Call this in the guard's `warningPage`, to learn what was blocked and to offer the user's choices.
 *
 * @example
 * const warning = readWarning();
 * const { lists, matched } = await warning.lookup;
 */
export function readWarning(): Warning {
  // If an extension makes all its files web-accessible, a site could frame this page for clickjacking.
  if (window !== top) throw new MaybesetError('INVALID_OPTION', 'a warning cannot be in a frame');
  const query = new URLSearchParams(location.search);
  const url = query.get('url') ?? '';
  const site = query.get('host') ?? hostOf(url);
  const canProceed = isWebPage(url);

  async function open(permission?: Promise<unknown>): Promise<void> {
    await permission;
    if (canProceed) location.replace(url);
  }

  async function confirm(): Promise<GuardLookup> {
    if (!url) return { verdict: 'unconfirmed', lists: [], matched: undefined, stale: false };
    const lookup = await ask('lookup', url);
    if (lookup.verdict === 'safe') await open();
    return lookup;
  }

  return {
    url: url.replace(/^(\w+:\/\/)[^/?#]*@/, '$1') || undefined,
    site,
    isFile: query.has('file'),
    canProceed,
    lookup: confirm(),
    goBack,
    proceed: async () => (canProceed ? open(ask('pass', url)) : undefined),
    allowSite: () => open(ask('allowSite', site)),
  };
}

async function goBack(): Promise<void> {
  const steps = await ask('stepsBack');
  if (history.length > steps) return history.go(-steps);
  const [tab, tabs] = await Promise.all([
    chrome.tabs.getCurrent(),
    chrome.tabs.query({ currentWindow: true }),
  ]);
  // Closing a window's last tab would close the window.
  if (tab?.id !== undefined && tabs.length > 1) await chrome.tabs.remove(tab.id);
  else location.replace('about:blank');
}
