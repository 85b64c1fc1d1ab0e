// The browser may stop the worker at any time, so each start loads the settings and list from storage.

import { MaybesetError } from '../core/errors.js';
import { type Outcome, showBadge, statusOf } from './diagnosis.js';
import { List } from './list.js';
import type { GuardOptions } from './options.js';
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
import { isWithin } from './urls.js';

const ALARM = 'maybeset.refresh';
const REFRESH_MINUTES = 30;
/** Nothing is checked until the first download succeeds, so that download is retried sooner. */
const RETRY_MINUTES = 1;

export interface State {
  settings: Settings;
  list: List;
}

export function isAllowed(host: string, { allowedSites, managedSites }: Settings): boolean {
  return [...allowedSites, ...managedSites].some((site) => isWithin(host, site));
}

/** Keeps the settings and the list current, and reports the status. */
export class Updater {
  /** Resolves once any cached list is loaded, so the request that wakes the worker is checked too. */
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
    // The browser starts the worker at launch only if this event has a listener.
    chrome.runtime.onStartup.addListener(() => {});
    this.resume();
  }

  async refresh(): Promise<void> {
    const { list } = await this.state;
    await this.report();
    const error = await list.refresh();
    if (list !== (await this.state).list) return;
    const isWaiting = list.source.address && !list.client;
    await chrome.alarms.create(ALARM, {
      delayInMinutes: isWaiting ? RETRY_MINUTES : REFRESH_MINUTES,
      periodInMinutes: REFRESH_MINUTES,
    });
    await this.outcome.set({ code: error?.code, message: error?.message });
    await this.onChange();
    await this.report();
  }

  async status(): Promise<GuardStatus> {
    const { settings, list } = await this.state;
    return statusOf(settings, list, (await this.outcome.get()) ?? {});
  }

  async setSite(site: string, isAllowed: boolean): Promise<void> {
    await saveSite(site, isAllowed);
    await this.reload();
  }

  /** If the list at `address` cannot be loaded, the old one stays. */
  async setAddress(address: string): Promise<void> {
    const { source, isEditable } = (await this.state).settings;
    if (!isEditable) {
      const message = "the list's address is fixed, by the extension or by an administrator";
      throw new MaybesetError('INVALID_OPTION', message);
    }
    const trial = new List({ ...source, address });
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

  /** Refreshes if there is no list, or no saved outcome: the browser or extension has just started. */
  private async resume(): Promise<void> {
    const { list } = await this.state;
    copyPolicy();
    if (!list.client || !(await this.outcome.get())) await this.refresh();
  }

  private async reload(): Promise<void> {
    const before = this.state;
    const after = before.then((previous) => this.load(previous));
    this.state = after;
    if ((await before).list !== (await after).list) {
      await this.outcome.remove();
      this.refresh();
    }
    await this.onChange();
    await this.report();
  }

  private async report(): Promise<void> {
    const { onStatus = showBadge } = this.options;
    // The lock keeps reports in order, so an older status cannot overwrite a newer one.
    await navigator.locks
      .request('maybeset.status', async () => onStatus(await this.status()))
      // An error in `onStatus` must not stop the list from being updated.
      .catch(console.error);
  }
}
