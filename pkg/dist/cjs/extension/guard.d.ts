import { type GuardOptions } from './options.js';
/**
 * Keeps a published blocklist current, and stops the pages, files, frames and requests that it lists.
 * Call this once as the background script starts, before any `await`: the browser wakes a stopped script
 * only for listeners that were added at its start.
 *
 * @example
 * startGuard({ list: 'https://lists.example/malware/', publicKey });
 */
export declare function startGuard(options: GuardOptions): void;
