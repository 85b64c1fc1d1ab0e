import type { Checker } from './checker.js';
export declare function watchPrivateTabs(checker: Checker): void;
