import { currentBrowser, ifStillOpen } from './browser.js';
import type { GuardLookup } from './list.js';
import { Rules } from './rules.js';
import { SessionValue } from './session.js';
import { isAllowed, type State, type Updater } from './updater.js';
import { hostOf, isWithin, isWithinAny, parseHost, withoutFragment } from './urls.js';

/** What is checked: a tab's page, something that a page loads, or a download, which has no tab id. */
export type Target =
  | {
      kind: 'page' | 'subresource';
      url: string;
      tabId: number;
      /** Firefox says this of each request, even of one with no tab. */
      incognito?: boolean | undefined;
    }
  | { kind: 'file'; url: string };

/** The user chose "Continue anyway" for `url` in this tab. A pass lasts until the tab is closed. */
interface Pass {
  tabId: number;
  url: string;
}

/** Decides what to block, from the list, the allowed sites and the passes. */
export class Checker {
  private readonly updater: Updater;
  private readonly passes = new SessionValue<Pass[]>('passes');
  private readonly rules = currentBrowser() === 'chrome' ? new Rules() : undefined;
  /** URLs that hit the filter and were then found to be safe, in the current version of the list. */
  private readonly falsePositives = new Set<string>();

  constructor(updater: Updater) {
    this.updater = updater;
    chrome.tabs.onRemoved.addListener(async (closed) => {
      await this.passes.change((passes = []) => passes.filter(({ tabId }) => tabId !== closed));
      await this.rules?.forgetTab(closed);
    });
  }

  /** Whether the local filter has `target`, and nothing allows it. It may be a false positive. */
  async isHit(target: Target): Promise<boolean> {
    const { list, settings } = await this.updater.state;
    const { url } = target;
    if (!list.matches(url) || (this.falsePositives.has(url) && !list.isExpired)) return false;
    if (isAllowed(hostOf(url), settings) || (await this.isAllowedPrivately(target))) return false;
    return !(await this.passes.get())?.some((pass) => covers(pass, target));
  }

  /** Whether `target` is in a private window, and on a site that the user has allowed there. */
  async isAllowedPrivately(target: Target): Promise<boolean> {
    const { privateSites } = (await this.updater.state).settings;
    if (!isWithinAny(hostOf(target.url), privateSites)) return false;
    // In Chrome, only the worker of the private windows has such sites.
    if (currentBrowser() === 'chrome' || target.kind === 'file') return true;
    return (
      target.incognito ?? (await ifStillOpen(chrome.tabs.get(target.tabId)))?.incognito ?? false
    );
  }

  /** Whether `target` is a hit that a lookup does not find safe. An unconfirmed hit is blocked. */
  async shouldBlock(target: Target): Promise<boolean> {
    return (await this.isHit(target)) && (await this.lookup(target.url)).verdict !== 'safe';
  }

  /** Confirms a hit with the list's server, and updates the rules and false positives to match. */
  async lookup(url: string): Promise<GuardLookup> {
    const { list } = await this.updater.state;
    const { version } = list;
    const lookup = await list.lookup(url);
    // A client that is too far behind updates during a lookup, so the rules and status must follow.
    if (list.version !== version) this.updater.refresh();
    else if (lookup.verdict === 'expired') this.updater.report();
    const host = hostOf(url);
    if (lookup.verdict === 'listed') this.blockIfListedWhole(host).catch(console.error);
    if (lookup.verdict === 'safe') {
      this.falsePositives.add(url);
      await this.rules?.unblock((blocked) => blocked === host).catch(console.error);
    }
    return lookup;
  }

  async pass(tabId: number, url: string): Promise<void> {
    await this.passes.change((passes = []) => [...passes, { tabId, url: withoutFragment(url) }]);
    await this.rules?.allowInTab(hostOf(url), tabId);
  }

  /** After the list or the settings change, drops the false positives and any outdated rules. */
  async dropOutdated(): Promise<void> {
    this.falsePositives.clear();
    const state = await this.updater.state;
    await this.rules?.unblock((host) => !mayBlock(host, state));
    await this.overrideRules();
  }

  /** In Chrome's private windows, lets each tab load the sites that are allowed there. */
  async overrideRules(): Promise<void> {
    if (!chrome.extension.inIncognitoContext) return;
    const tabIds = (await chrome.tabs.query({})).flatMap(({ id }) => id ?? []);
    await this.rules?.allowPrivately((await this.updater.state).settings.privateSites, tabIds);
  }

  private async blockIfListedWhole(host: string): Promise<void> {
    if (!this.rules || !(await (await this.updater.state).list.listsWholeHost(host))) return;
    // The user may have allowed the site during the lookup, so check again.
    if (mayBlock(host, await this.updater.state)) await this.rules.block(host);
  }
}

function covers(pass: Pass, target: Target): boolean {
  if (target.kind !== 'file' && target.tabId !== pass.tabId) return false;
  // A page would be broken without the scripts and images of its own site.
  if (target.kind === 'subresource') return isWithin(hostOf(target.url), hostOf(pass.url));
  return withoutFragment(target.url) === pass.url;
}

function mayBlock(host: string, { list, settings }: State): boolean {
  // A rule for the list's own host would block every update, even the one that unlists that host.
  if (host === hostOf(list.source.address)) return false;
  if (isAllowed(host, settings) || isWithinAny(host, settings.privateSites)) return false;
  // Browsers accept characters such as `*` in a host, but a rule would read them as wildcards.
  return parseHost(host) === host && list.matchesWholeHost(host);
}
