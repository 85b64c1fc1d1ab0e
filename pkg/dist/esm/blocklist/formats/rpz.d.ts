import { type Format } from './reading.js';
export declare function rpzFormat(): Format;
