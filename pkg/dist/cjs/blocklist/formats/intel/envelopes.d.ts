import type { PlainOptions } from '../plain.js';
import { type Indicator } from './indicator.js';
/** Undefined if `json` is neither STIX nor MISP. */
export declare function indicatorsIn(json: unknown, options: PlainOptions): Indicator[] | undefined;
