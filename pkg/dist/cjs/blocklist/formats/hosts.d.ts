import type { Reading } from './reading.js';
export declare const ADDRESS: RegExp;
export declare function readHosts(text: string): Reading[] | undefined;
