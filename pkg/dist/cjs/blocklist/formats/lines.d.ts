import type { Meaning } from './meaning.js';
import { type PlainOptions } from './plain.js';
/** Reads the lines of one list, in their order. They have no line breaks. */
export declare class LineReader {
    private readonly formats;
    private readonly readComment;
    private readonly plain;
    constructor(options?: PlainOptions);
    /** `isTakenElsewhere` is asked about a line before any format is. */
    read(line: string, isTakenElsewhere?: () => boolean): Meaning;
}
