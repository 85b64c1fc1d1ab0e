import type { GuardLookup } from './list.js';
import { type Updater } from './updater.js';
/** What is checked: a tab's page, something that a page loads, or a download, which has no tab id. */
export type Target = {
    kind: 'page' | 'subresource';
    url: string;
    tabId: number;
    /** Firefox says this of each request, even of one with no tab. */
    incognito?: boolean | undefined;
} | {
    kind: 'file';
    url: string;
};
/** Decides what to block, from the list, the allowed sites and the passes. */
export declare class Checker {
    private readonly updater;
    private readonly passes;
    private readonly rules;
    /** URLs that hit the filter and were then found to be safe, in the current version of the list. */
    private readonly falsePositives;
    constructor(updater: Updater);
    /** Whether the local filter has `target`, and nothing allows it. It may be a false positive. */
    isHit(target: Target): Promise<boolean>;
    /** Whether `target` is in a private window, and on a site that the user has allowed there. */
    isAllowedPrivately(target: Target): Promise<boolean>;
    /** Whether `target` is a hit that a lookup does not find safe. An unconfirmed hit is blocked. */
    shouldBlock(target: Target): Promise<boolean>;
    /** Confirms a hit with the list's server, and updates the rules and false positives to match. */
    lookup(url: string): Promise<GuardLookup>;
    pass(tabId: number, url: string): Promise<void>;
    /** After the list or the settings change, drops the false positives and any outdated rules. */
    dropOutdated(): Promise<void>;
    /** In Chrome's private windows, lets each tab load the sites that are allowed there. */
    overrideRules(): Promise<void>;
    private blockIfListedWhole;
}
