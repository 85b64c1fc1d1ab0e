import type { GuardStatus } from './status.js';
/** The list in use, the allowed sites, and whatever is wrong. */
export declare function getStatus(): Promise<GuardStatus>;
/** Looks for a later version of the list now. A failure shows in the status. */
export declare function refreshList(): Promise<void>;
/**
 * Stops checking a host, such as `shop.example`, and its subdomains. The choice is saved, but in a private
 * window it holds only for private windows, until the last one closes.
 */
export declare function allowSite(site: string): Promise<void>;
/** Undoes {@link allowSite}. */
export declare function disallowSite(site: string): Promise<void>;
/**
 * Switches to the list at `address`, or to no list if `address` is empty. The guard must be `editable`.
 * If the new list cannot be loaded, this rejects and the old list stays.
 */
export declare function setListAddress(address: string): Promise<void>;
