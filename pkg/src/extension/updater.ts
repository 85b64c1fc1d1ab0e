// The browser may stop the worker at any time, so each start loads the settings and list from storage.

import { MaybesetError } from '../core/errors.js';
import { keepAwake } from './browser.js';
import { type Outcome, showBadge, statusOf } from './diagnosis.js';
import { List } from './list.js';
import type { GuardOptions } from './options.js';
import { forgetWithLastTab } from './private-sites.js';
import { SessionValue } from './session.js';
import {
  copyPolicy,
  readSettings,
  SETTINGS_KEYS,
  type Settings,
  saveAddress,
  saveSite,
} from './settings.js';
import type { GuardStatus } from './status.js';
import { isWithinAny } from './urls.js';

const ALARM = 'maybeset.refresh';
const MINUTE = 60_000;
const MAX_PERIOD_MINUTES = 30;
/** Chrome's shortest period. */
const MIN_PERIOD_MINUTES = 0.5;
/** With no list, or one that is out of date, a failed download is retried this soon. */
const RETRY_MINUTES = 1;

export interface State {
  settings: Settings;
  list: List;
}

export function isAllowed(host: string, { allowedSites, managedSites }: Settings): boolean {
  return isWithinAny(host, [...allowedSites, ...managedSites]);
}

/** As a client would refresh itself: four times in a version's lifetime, and every 30 minutes at least. */
function alarmFor(
  { client, source, isExpired }: List,
  hasFailed: boolean,
): chrome.alarms.AlarmCreateInfo {
  const info = client?.info();
  const lifetime = info ? (+info.expiresAt - +info.publishedAt) / MINUTE : Infinity;
  const periodInMinutes = Math.max(MIN_PERIOD_MINUTES, Math.min(lifetime / 4, MAX_PERIOD_MINUTES));
  const isUrgent = isExpired || (source.address && hasFailed && (info?.stale ?? true));
  const delayInMinutes = Math.min(periodInMinutes, isUrgent ? RETRY_MINUTES : Infinity);
  return { delayInMinutes, periodInMinutes };
}

/** Keeps the settings and the list current, and reports the status. */
export class Updater {
  /** Resolves once any local list is loaded, so the request that wakes the worker is checked too. */
  state: Promise<State>;
  private readonly options: GuardOptions;
  private readonly onChange: () => Promise<unknown>;
  private readonly outcome = new SessionValue<Outcome>('outcome');

  /** `onChange` is called whenever what is listed or allowed may have changed. */
  constructor(options: GuardOptions, onChange: () => Promise<unknown>) {
    this.options = options;
    this.onChange = onChange;
    this.state = this.load();
    chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && this.refresh());
    chrome.permissions.onAdded.addListener(() => this.report());
    chrome.permissions.onRemoved.addListener(() => this.report());
    chrome.storage.onChanged.addListener((changes, area) => {
      if (area === 'managed') copyPolicy();
      if (area === 'local' && SETTINGS_KEYS.some((key) => key in changes)) this.reload();
    });
    forgetWithLastTab(() => this.reload());
    // The browser starts the worker at launch only if this event has a listener.
    chrome.runtime.onStartup.addListener(() => {});
    this.resume();
  }

  async refresh(): Promise<void> {
    const { list } = await this.state;
    await this.report();
    const error = await list.refresh();
    if (list !== (await this.state).list) return;
    await chrome.alarms.create(ALARM, alarmFor(list, error !== undefined));
    await this.outcome.set({ code: error?.code, message: error?.message });
    await this.announce();
  }

  async status(isPrivate = false): Promise<GuardStatus> {
    const { settings, list } = await this.state;
    return statusOf(settings, list, (await this.outcome.get()) ?? {}, isPrivate);
  }

  async setSite(site: string, isAllowed: boolean, isPrivate: boolean): Promise<void> {
    await saveSite(site, isAllowed, isPrivate);
    await this.reload();
  }

  /** If the list at `address` cannot be loaded, the old one stays. */
  async setAddress(address: string): Promise<void> {
    const { source, isEditable } = await readSettings(this.options, address);
    if (!isEditable) {
      const message = "the list's address is fixed, by the extension or by an administrator";
      throw new MaybesetError('INVALID_OPTION', message);
    }
    const trial = new List(source);
    const error = await trial.refresh();
    if (address && !trial.client) throw error;
    await saveAddress(address);
    await this.reload();
  }

  private async load(previous?: State): Promise<State> {
    const settings = await readSettings(this.options);
    const isSame = JSON.stringify(settings.source) === JSON.stringify(previous?.list.source);
    const list = previous && isSame ? previous.list : new List(settings.source);
    await list.ready;
    return { settings, list };
  }

  /** Refreshes if no list was cached, or no outcome is saved: the browser or extension has just started. */
  private async resume(): Promise<void> {
    const { list } = await this.state;
    const policy = copyPolicy();
    if (list.client && !list.needsDownload && (await this.outcome.get())) return;
    // If the worker is stopped before the refresh ends, its next start must try again.
    if (list.client) await this.outcome.remove();
    const applied = keepAwake(policy).then(() => this.reload());
    // The policy may name another list. The download waits for it, unless nothing is checked meanwhile.
    if (list.client) await Promise.all([this.announce(), applied]);
    await this.refresh();
  }

  private async reload(): Promise<void> {
    const before = this.state;
    const after = before.then((previous) => this.load(previous));
    this.state = after;
    if ((await before).list !== (await after).list) {
      await this.outcome.remove();
      this.refresh();
    }
    await this.announce();
  }

  private async announce(): Promise<void> {
    await this.onChange();
    await this.report();
  }

  async report(): Promise<void> {
    const { onStatus = showBadge } = this.options;
    // The lock keeps reports in order, so an older status cannot overwrite a newer one.
    await navigator.locks
      .request('maybeset.status', async () => onStatus(await this.status()))
      // An error in `onStatus` must not stop the list from being updated.
      .catch(console.error);
  }
}
