import { type EntryOrSkip, type Meaning } from './meaning.js';
export interface PlainOptions {
    /** Lists each URL's page with any query. */
    ignoreQuery?: boolean | undefined;
    /** The lines are the cells of a column, so no comma or the like parts fields in them. */
    areCells?: boolean | undefined;
    /** It lists good sites. Its items need not be marked as threats, and no reading is guessed. */
    isGoodList?: boolean | undefined;
}
/** Reads the plain lines of one list, which as a whole says whether they have further fields. */
export declare class PlainLines {
    private readonly options;
    private lines;
    /** For each of `DELIMITERS`, how many lines have it. A header counts for all. */
    private readonly uses;
    constructor(options: PlainOptions);
    /** Any line may be a header, even a comment. */
    noteHeader(line: string): void;
    read(line: string): Meaning;
    /** For a URL that may or may not end at a space. A directory or a host is too much to risk. */
    private readBoth;
    /** The URL that `text` has if it is a stray row of a table, whose delimiter has this `index`. */
    private readUpTo;
    /** Reads one URL or host, in each of the ways that it may be meant. */
    readSpellings(written: string): EntryOrSkip[];
}
/** Whether `line` has names between delimiters, one of which says that it holds URLs. */
export declare function isHeader(line: string): boolean;
