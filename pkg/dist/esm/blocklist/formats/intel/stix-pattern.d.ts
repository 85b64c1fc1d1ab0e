import { type EntryOrSkip } from '../meaning.js';
import type { PlainOptions } from '../plain.js';
import { type ValueReader } from './indicator.js';
export declare const STIX_VALUES: Map<string, ValueReader>;
export declare function readPattern(pattern: string, options: PlainOptions): EntryOrSkip[];
