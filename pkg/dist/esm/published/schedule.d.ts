import type { Manifest } from './manifest.js';
export interface ScheduleOptions {
    refreshEvery: number | undefined;
    waitUntil: ((work: Promise<unknown>) => unknown) | undefined;
}
export declare class Schedule {
    #private;
    constructor(options: ScheduleOptions, refresh: () => Promise<unknown>);
    /** Plans the next refresh of a client that holds `manifest`, after the one at `checkedAt`. */
    plan(manifest: Manifest | undefined, hasFailed?: boolean, checkedAt?: number): void;
    /** Whether so many refreshes have been in vain that a query should not ask for another before it is due. */
    get isPaused(): boolean;
    /** Starts a refresh if one is due at `now`. */
    poll(now: number): void;
}
