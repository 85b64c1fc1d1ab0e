import { type Format } from './meaning.js';
export declare function bindFormat(): Format;
/** Reads comments in the style of C. Without the space or `zone`, their mark starts an Adblock rule. */
export declare function commentFormat(): Format;
