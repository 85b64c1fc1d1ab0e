/** A listed page or frame that has not unloaded after this long is assumed to be blocking navigation. */
export declare const UNLOAD_TIMEOUT_MILLISECONDS = 3000;
export declare class Warner {
    private readonly page;
    /** For each tab that is navigating to a warning, the address of that warning. */
    private readonly destinations;
    /** For each tab that still shows a listed page, the timer that will replace the tab. */
    private readonly deadlines;
    /** The addresses of warnings shown in the last few seconds, so a download does not get a second one. */
    private readonly recent;
    constructor(path: string);
    /** Sends the tab to the warning, in place of a listed page that has not loaded yet. */
    warnBeforeLoad(tabId: number, url: string): void;
    /**
     * Sends the tab to the warning from a listed page that has loaded. If the page blocks that navigation,
     * the tab is closed after a timeout, and the warning opens in a new tab.
     */
    warnAfterLoad(tabId: number, url: string): Promise<void>;
    /** Call this once the tab has left the listed page, so that it is not closed. */
    keepTab(tabId: number): void;
    /** Opens the warning for a cancelled download in a new tab, unless another tab has just shown it. */
    warnInNewTab(url: string): Promise<void>;
    /** How many steps back in the tab's history the last good page is, counting from the warning. */
    stepsBack(tabId: number): Promise<number>;
    private send;
    private clearPending;
    private remember;
    /** The URL goes in the query, since a change of fragment would not reload an open warning page. */
    private addressFor;
}
