import { type Format } from './meaning.js';
export declare function rpzFormat(): Format;
