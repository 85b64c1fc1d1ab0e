import type { Checker } from './checker.js';
import type { Warner } from './warner.js';
/** For Firefox, which pauses each request, downloads included, until the listener answers. */
export declare function holdRequests(checker: Checker, warner: Warner): void;
/** For Chrome, which cannot pause a request: it is already sent, unless a rule has blocked it. */
export declare function watchRequests(checker: Checker, warner: Warner): void;
/** For Chrome, which does not save a download until `onDeterminingFilename` has been answered. */
export declare function holdDownloads(checker: Checker, warner: Warner): void;
