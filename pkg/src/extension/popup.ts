// Functions that a popup, or any other page of the extension, can call.

import { ask } from './messages.js';
import type { GuardStatus } from './status.js';

/** The list in use, the allowed sites, and whatever is wrong. */
export function getStatus(): Promise<GuardStatus> {
  return ask('status');
}

/** Looks for a later version of the list now. A failure shows in the status. */
export async function refreshList(): Promise<void> {
  await ask('refresh');
}

/**
 * Stops checking a host, such as `shop.example`, and its subdomains. The choice is saved, but in a private
 * window it holds only for private windows, until the last one closes.
 */
export async function allowSite(site: string): Promise<void> {
  await ask('allowSite', site);
}

/** Undoes {@link allowSite}. */
export async function disallowSite(site: string): Promise<void> {
  await ask('disallowSite', site);
}

/**
 * Switches to the list at `address`, or to no list if `address` is empty. The guard must be `editable`.
 * If the new list cannot be loaded, this rejects and the old list stays.
 */
export async function setListAddress(address: string): Promise<void> {
  await ask('setAddress', address.trim());
}
