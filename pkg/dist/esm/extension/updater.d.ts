import { List } from './list.js';
import type { GuardOptions } from './options.js';
import { type Settings } from './settings.js';
import type { GuardStatus } from './status.js';
export interface State {
    settings: Settings;
    list: List;
}
export declare function isAllowed(host: string, { allowedSites, managedSites }: Settings): boolean;
/** Keeps the settings and the list current, and reports the status. */
export declare class Updater {
    /** Resolves once any local list is loaded, so the request that wakes the worker is checked too. */
    state: Promise<State>;
    private readonly options;
    private readonly onChange;
    private readonly outcome;
    /** `onChange` is called whenever what is listed or allowed may have changed. */
    constructor(options: GuardOptions, onChange: () => Promise<unknown>);
    refresh(): Promise<void>;
    status(isPrivate?: boolean): Promise<GuardStatus>;
    setSite(site: string, isAllowed: boolean, isPrivate: boolean): Promise<void>;
    /** If the list at `address` cannot be loaded, the old one stays. */
    setAddress(address: string): Promise<void>;
    private load;
    /** Refreshes if no list was cached, or no outcome is saved: the browser or extension has just started. */
    private resume;
    private reload;
    private announce;
    report(): Promise<void>;
}
