import type { EntryOrSkip } from '../../blocklist/formats/meaning.js';
import type { Outcome } from '../../blocklist/list-reader.js';
import { MaybesetError } from '../../core/errors.js';
/** A line of a list, the wanted cell or field of a record, or an item of a STIX or MISP document. */
export interface Item {
    line: number;
    text: string;
    /** What an item of a document means. `text` is then only for reports. */
    entries?: EntryOrSkip[];
    /** Why a record has no usable value. `text` is then the whole record. */
    problem?: string;
    /** Whether the file ends right after `text`, with no line break to show that it is whole. */
    isOpenEnded?: boolean;
    hasLineBreak?: boolean;
}
export interface Input {
    /** What messages call it, such as its path. It is never published. */
    label: string;
    /** What clients are told of a feed. */
    name?: string | undefined;
    items: AsyncIterable<Item[]>;
    ignoreQuery?: boolean | undefined;
    /** Whether the items are values, rather than lines that may have further fields. */
    areCells?: boolean;
}
/** Hears what became of the lines of each input. */
export type OnRead = (input: Input, outcome: Outcome) => void;
export declare function unusable({ label }: Input, problem: string): MaybesetError;
/** Whether most lines are unreadable, as those of an error page are. Well-formed lines are not that. */
export declare function isMostlyUnreadable({ taken, skipped }: Outcome): boolean;
export declare function checkReadable(input: Input, outcome: Outcome): void;
