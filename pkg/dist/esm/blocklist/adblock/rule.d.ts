import type { Options } from './options.js';
import { Skip } from './skip.js';
export interface RuleEntry {
    kind: 'rule' | 'importantRule' | 'prefixRule' | 'importantPrefixRule' | 'exception' | 'prefixException' | 'patternRule' | 'importantPatternRule' | 'patternException' | 'importantPatternException';
    /** A URL, or a pattern with its conditions. */
    text: string;
    /** The host, if it is an ordinary entry for all of one. */
    wholeHost?: string | undefined;
}
/** What `$badfilter` compares. `/a/*` must not pass for the regular expression `/a/`. */
export declare function patternIdentity(written: string): string;
export declare function readRule(written: string, options: Options, isException: boolean): RuleEntry | Skip;
