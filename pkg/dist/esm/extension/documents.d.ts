import type { Checker } from './checker.js';
import { type Warner } from './warner.js';
export declare function watchDocuments(checker: Checker, warner: Warner): void;
export declare function checkOpenTabs(checker: Checker, warner: Warner): Promise<void>;
