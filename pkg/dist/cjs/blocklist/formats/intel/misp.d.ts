import type { PlainOptions } from '../plain.js';
import { type Indicator, type JsonObject } from './indicator.js';
/** Undefined for context, such as a comment, which is neither for detection nor about a site. */
export declare function readAttribute(attribute: JsonObject, options: PlainOptions): Indicator | undefined;
