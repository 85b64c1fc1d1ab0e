import type { Reading } from './reading.js';
export declare function readDnsmasq(text: string): Reading[] | undefined;
