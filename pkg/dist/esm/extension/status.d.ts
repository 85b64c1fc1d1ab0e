/**
 * Why the guard does not work as it should.
 *
 * - `noAccess`: the browser keeps the extension from some sites.
 * - `noAddress`: no list is set.
 * - `noList`: the first download has not ended, or has failed.
 * - `failedClosed`: the list has expired, and was published with `--fail-closed`. Everything is blocked.
 * - `expired`, `futureDate`: the list is out of date, or a clock is wrong. It is still used.
 * - `updateRefused`: the last update was wrongly signed, or older than the list in use.
 * - `updateFailed`: the last update was unreachable or damaged.
 * - `badPolicy`: one of the administrator's allowed sites is not a host.
 */
export type Problem = 'noAccess' | 'noAddress' | 'noList' | 'failedClosed' | 'expired' | 'futureDate' | 'updateRefused' | 'updateFailed' | 'badPolicy';
/** What a popup shows. Dates are in milliseconds, as `Date.now()` gives them. */
export interface GuardStatus {
    /** The most serious problem is first. Empty when all is well. */
    problems: Problem[];
    /** The message of the error that ended the last update. */
    error: string | undefined;
    /** The list in use. */
    list: {
        /** The list's number of entries. */
        count: number;
        /** The list's size in bytes. */
        byteLength: number;
        /** When the list was published. */
        publishedAt: number;
        /** When the list goes out of date, unless it is published again. */
        expiresAt: number;
    } | undefined;
    /** The list's address, or the empty string. */
    address: string;
    /** Whether {@link setListAddress} may change the address. */
    isEditable: boolean;
    /** The sites that the user has allowed. In a private window, those allowed only there are included. */
    allowedSites: string[];
    /** The sites that an administrator has allowed. */
    managedSites: string[];
    /** Entries of the administrator's `allowedSites` that are ignored, since they are not hosts. */
    ignoredSites: string[];
    /** Whether this browser stops even the first request to a listed address. */
    holdsRequests: boolean;
}
