type EntryKind = 'plain' | 'rule' | 'importantRule' | 'exception' | 'prefixException';
export interface FeedEntry {
    kind: EntryKind;
    href: string;
    /** False for an exception. */
    blocks: boolean;
}
/** An entry, or the reason that there is none. */
export type Reading = FeedEntry | string;
/** What `line`, which has no line break, lists. A comment or a blank line lists nothing. */
export declare function readLine(line: string): Reading[];
export {};
