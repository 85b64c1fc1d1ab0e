import { Skip } from '../adblock/skip.js';
import { type EntryOrSkip, type UrlEntry } from './meaning.js';
/** Addresses that lead nowhere. Debian's 127.0.1.1 is not one: it names the machine itself. */
export declare const SINK: RegExp;
export declare const LOCAL_NAME: RegExp;
export declare const WILDCARD_EXEMPTION: Skip;
export declare const SEVERAL_STATEMENTS = "each statement must start on a line of its own";
/** What a line does to a name. With none of these, it gives it a real address or server. */
export type Action = Exclude<UrlEntry['kind'], 'page'> | undefined;
export declare function readName(name: string, action: Action): EntryOrSkip[];
/** Blocks `name` if `address` leads nowhere. */
export declare function readAddressOf(name: string, address: string): EntryOrSkip[];
/** The one spelling of a name, for comparing it. */
export declare function bare(name: string): string;
