/**
 * Saves and opens files, and publishes folders. It needs Node's file system.
 *
 * @module
 */
export { type BlocklistPublication, type Feed, type Feeds, type PublishBlocklistOptions, publishBlocklist, type SkippedFeedLine, } from '../publisher/blocklist/publish.js';
export type { FolderOptions } from '../publisher/folder-options.js';
export { type PublishPrebuiltOptions, publishPrebuilt } from '../publisher/prebuilt.js';
export { type PublishOptions, publish } from '../publisher/publish.js';
export type { Publication } from '../publisher/run.js';
export { fileStore } from './file-store.js';
export { open } from './open.js';
export { save } from './save.js';
