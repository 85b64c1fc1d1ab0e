/**
 * Checks the links in a text. It is separate so that a client's download does not grow.
 *
 * @module
 */
export { type ScannedLink, scan } from './scan.js';
