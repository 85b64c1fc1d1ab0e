import type { PlainOptions } from '../plain.js';
import { type Indicator, type JsonObject } from './indicator.js';
/** `objects` are all those of a document, since one version of an object replaces another. */
export declare function readStix(objects: JsonObject[], options: PlainOptions): Indicator[];
