export declare class Rules {
    /** Where blocking rules go. A private window must leave no trace on disk, so it uses memory. */
    private readonly store;
    /** Hosts whose rules exist or are being written. This saves reading the store for each request. */
    private readonly blocked;
    block(host: string): Promise<void>;
    unblock(shouldUnblock: (host: string) => boolean): Promise<void>;
    /** Overrides the blocking rules in one tab: at equal priority, Chrome prefers an `allow` rule. */
    allowInTab(site: string, tabId: number): Promise<void>;
    /** Overrides the blocking rules for `sites` in each of `tabIds`, in place of the last call's. */
    allowPrivately(sites: string[], tabIds: number[]): Promise<void>;
    forgetTab(tabId: number): Promise<void>;
}
