/**
 * The server's side of a `SeenSet`'s sync, for any runtime that has `fetch`.
 *
 * @module
 */
export { SeenServer, type SeenServerOptions, type SeenStore } from './seen-server.js';
