/**
 * Makes a browser extension block what a published blocklist lists.
 *
 * @module
 */
export { startGuard } from './guard.js';
export type { GuardLookup } from './list.js';
export type { GuardOptions } from './options.js';
export { allowSite, disallowSite, getStatus, refreshList, setListAddress } from './popup.js';
export type { GuardStatus, Problem } from './status.js';
export { readWarning, type Warning } from './warning.js';
