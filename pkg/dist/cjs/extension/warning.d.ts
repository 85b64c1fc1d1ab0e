import type { GuardLookup } from './list.js';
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
export declare function readWarning(): Warning;
