import { Skip } from './skip.js';
/** Finds a `$` that is followed by an option of Adblock's. */
export declare const KNOWN_OPTION: RegExp;
export interface Options {
    isImportant: boolean;
    /** Whether it names pages, by `$document` or `$all`, and does not merely leave its type open. */
    namesPages: boolean;
    /** The host must pass each: be under one of its names, if it has any, and under none with `~`. */
    hostLists: string[][];
}
/** The options in one spelling and order, as `$badfilter` compares them. */
export declare function splitOptions(text: string | undefined): string[];
/** uBlock Origin makes a rule for each type, so the other types beside `doc` are not part of ours. */
export declare function forPages(options: string[]): string[];
export declare function readOptions(options: string[], isException: boolean): Options | Skip;
